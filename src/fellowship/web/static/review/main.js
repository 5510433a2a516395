// Opens the review of the game that the address names.

import "../game/panels/tabs.js";
import { boxFor } from "../game/parts/cards.js";
import { showDeadEnd } from "../game/parts/dead-end.js";
import { ApiError, api, fragment, gameApi, gameIdOfPage } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { language, onLanguage, setLanguage, t } from "../lib/words.js";
import { Chart } from "./chart.js";
import { drawHead } from "./head.js";
import { Review } from "./review.js";
import { Stage, viewAt } from "./stage.js";
import { installTransport } from "./transport.js";
import { addVerdictTabs } from "./turning.js";

/** @import {Tabs} from "../game/panels/tabs.js" */

const id = gameIdOfPage();

const loadWorded = () =>
  Promise.all([api("GET", `/api/box/${language()}`), gameApi(id, "GET", "/review")]);

async function open() {
  const [[box, account], view] = await Promise.all([loadWorded(), viewAt(id, 0)]);
  const review = new Review(account);
  const table = find(".table");
  const tabs = /** @type {Tabs} */ (find("game-tabs"));
  table.hidden = false;
  drawHead(account);
  const stage = new Stage(review, boxFor(box, account.position), view);
  new Chart(find(".review-chart"), review);
  installTransport(review, stage);
  addVerdictTabs(review, tabs);
  stage.addPanels(tabs);
  table.ariaBusy = "false";
  // On the way back from another try.
  if (fragment("moment")) {
    review.goTo(Math.floor(Number(fragment("moment"))) || 0);
    find("#tab-mistakes").click();
  }
  onLanguage(() => attempt(() => reword(review, stage)));
  await review.judge();
}

/**
 * @param {Review} review
 * @param {Stage} stage
 */
async function reword(review, stage) {
  const [box, account] = await loadWorded();
  if (account.version !== review.state.account.version) return location.reload();
  drawHead(account);
  stage.store.set({ box: boxFor(box, account.position) });
  review.set({ account });
}

await setLanguage();
open().catch((error) => {
  if (!(error instanceof ApiError)) throw error;
  if ([401, 403].includes(error.status))
    showDeadEnd(t("page-denied"), t("server-how-to-get-the-key"));
  else showDeadEnd(error.message);
});
