// The page that begins a game beside the box.

import { icon } from "../art/icons.js";
import { difficulty, players, scenario, seats } from "../home/fields.js";
import { drawFrame } from "../home/frame.js";
import { openSetup, wasOpen } from "../home/setup.js";
import { go } from "../lib/address.js";
import { createGame } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { attempt, oneAtATime } from "../lib/forms.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";
import { beginJoining, goOnJoining, unfinished } from "./joining.js";

const PROMISES = { card: "enter", shadow: "move", chart: "advise" };

/** @typedef {"new" | "join"} Way */

/** @type {Record<Way, (request: import("payloads").NewGame) => Promise<false | undefined>>} */
const BEGINNINGS = {
  async new(request) {
    go(`/game/${await createGame({ ...request, manual_chance: true })}`);
  },
  async join(request) {
    const form = document.querySelector("dialog");
    await beginJoining(request);
    form?.close();
    return false; // the form's choices are kept for one who gives the position up
  },
};

/** @param {Way} way */
const purposeOf = (way) => ({
  title: t(`companion-${way}`),
  start: t("companion-start"),
  fields: [players, difficulty, scenario, seats],
  underWay: way === "join",
  begin: BEGINNINGS[way],
});

/** @param {Way} way */
function open(way) {
  const work = way === "join" && unfinished();
  return work ? goOnJoining(work) : openSetup(new URLSearchParams(), purposeOf(way));
}

/** @param {Way} way */
function starter(way) {
  const onclick = oneAtATime(() => open(way));
  return h(
    "button",
    { class: ["button large", way === "new" && "primary"], "data-key": way, onclick },
    t(way === "join" && unfinished() ? "companion-join-again" : `companion-${way}`),
  );
}

function draw() {
  drawFrame({ homeLink: true });
  fill(
    find("main"),
    h("h1", null, t("companion-title")),
    h("p", null, t("companion-lead")),
    h(
      "ul",
      { class: "promises" },
      Object.entries(PROMISES).map(([picture, key]) =>
        h("li", null, icon(picture), t(`companion-promise-${key}`)),
      ),
    ),
    starter("new"),
    starter("join"),
  );
}

await setLanguage();
draw();
onLanguage(draw);
// The editor, as it closes, says whether a position is left unfinished.
document.addEventListener("close", () => setTimeout(draw), { capture: true });
if (unfinished()?.open || wasOpen(purposeOf("join"))) await attempt(() => open("join"));
else if (wasOpen(purposeOf("new"))) await attempt(() => open("new"));
