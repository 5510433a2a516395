// The end of a try at a date's deal, on the game screen.

import { icon } from "../art/icons.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { attempt, oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { finished, followDay, loadDay } from "./day.js";
import { openDay } from "./dialog.js";
import { scores } from "./scores.js";

/** @import {Day} from "payloads" */

/** @param {import("../game/screen.js").Screen} screen */
export function install({ store, slots }) {
  const { id, table } = store.state.game;
  const date = String(table.daily?.day);
  const beside = h("div", { class: "day-ending", role: "status" });
  const onclick = oneAtATime(() => openDay(date, id));
  const share = h("button", { class: "button primary", "data-key": "share", onclick });
  const home = h("a", { class: "icon-button day-home", href: "/" }, icon("home"));
  /** @type {Day | undefined} */
  let known;
  function draw(day = known) {
    known = day;
    // The server's owner may be looking at somebody else's try.
    const own = day ? finished(day).filter(({ result }) => result.game === id) : [];
    share.hidden = beside.hidden = !own.length;
    fill(beside, day && own.length > 0 && scores(day, own));
    fill(share, icon("link"), t("daily-share"));
    home.title = home.ariaLabel = t("page-home");
  }
  addStyles("daily/daily.css");
  slots.endingActions.prepend(beside, share, home);
  store.subscribe(() => draw(), ["box"]);
  draw();
  attempt(async () => followDay(await loadDay(date), draw, () => true));
}
