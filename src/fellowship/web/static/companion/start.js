// The page that begins a game beside the box.

import { icon } from "../art/icons.js";
import { difficulty, players, scenario, seats } from "../home/fields.js";
import { drawFrame } from "../home/frame.js";
import { openSetup } from "../home/setup.js";
import { createGame } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";

const PROMISES = { card: "enter", shadow: "move", chart: "advise" };

/** @param {"new" | "join"} way */
function starter(way) {
  const purpose = {
    title: t(`companion-${way}`),
    start: t("companion-start"),
    fields: [players, difficulty, scenario, seats],
    /** @param {object} request */
    async begin(request) {
      const id = await createGame({ ...request, manual_chance: true });
      location.assign(`/game/${id}${way === "join" ? "#join=1" : ""}`);
    },
  };
  const onclick = oneAtATime(() => openSetup(new URLSearchParams(), purpose));
  return h(
    "button",
    { class: ["button large", way === "new" && "primary"], "data-key": way, onclick },
    purpose.title,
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
