// The end of a game: how it came about, and the next one.

import { go } from "../../lib/address.js";
import { createGame } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { oneAtATime } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { frodosRoad, hopeByTurn } from "../parts/chronicle.js";
import { hopeChart } from "../parts/hope-chart.js";

/** @import {State} from "../types.js" */

/** @param {State} state */
async function playAgain({ game: { sequel, setup, table } }) {
  const { online, seats } = table;
  const names = seats.map(({ name, computer }) => (computer ? "" : name));
  const computers = seats.flatMap(({ computer }, seat) => (computer ? seat : []));
  const company = { players: seats.length, names, online, computers };
  const id = await createGame({ ...company, ...sequel, manual_chance: setup.manual_chance });
  go(`/${online ? "join" : "game"}/${id}`);
}

/** @param {State} state */
export function ending(state) {
  const { game, log, box } = state;
  const { outcome, position, view } = game;
  const events = log.at(-1)?.events ?? [];
  const blow = outcome === "lost" && events.findLast(({ kind }) => kind === "hope_lost")?.text;
  const hopes = hopeByTurn(log, position);
  const done = view.objectives.filter((objective) => objective.done).length;
  const figures = [
    [t("page-ending-turns"), hopes.length - 1],
    [t("page-tab-objectives"), `${done}/${view.objectives.length}`],
    [t("page-ending-road"), frodosRoad(log, position).length - 1],
  ];
  const harder = game.sequel?.difficulty !== position.difficulty;
  return h(
    "div",
    { class: ["ending", outcome], "data-outcome": outcome },
    h(
      "header",
      null,
      h("p", { class: "eyebrow" }, name(position.difficulty)),
      h("h2", null, t(`page-ending-${outcome}`)),
    ),
    h("p", { class: "why" }, t(`page-ending-${outcome}.why`), " ", blow),
    h(
      "dl",
      null,
      figures.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))),
    ),
    h(
      "figure",
      null,
      h("figcaption", { class: "eyebrow" }, t("page-hope-chart")),
      hopeChart(hopes, box.most_hope),
    ),
    game.sequel &&
      h(
        "button",
        {
          class: "button primary",
          "data-key": "again",
          onclick: oneAtATime(() => playAgain(state)),
        },
        t(harder ? "page-play-harder" : "page-play-again"),
      ),
  );
}
