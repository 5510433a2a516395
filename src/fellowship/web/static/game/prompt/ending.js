// The end of a game: how it came about, and the next one.

import { api, createGame } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { oneAtATime } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { dealt, frodosRoad, hopeByTurn } from "../parts/chronicle.js";
import { hopeChart } from "../parts/hope-chart.js";

/** @import {State} from "../types.js" */

/**
 * The same set-up after a loss; after a win, the next difficulty.
 * @param {State} state
 */
async function nextGame({ game: { setup, outcome, table, position, view }, log }) {
  const box = await api("GET", "/api/setup");
  const { scenario, manual_chance } = setup;
  const { online } = table;
  const names = table.seats.map(({ name, computer }) => (computer ? "" : name));
  const computers = table.seats.flatMap(({ computer }, seat) => (computer ? seat : []));
  const company = { players: position.players.length, names, online, computers, manual_chance };
  const levels = Object.keys(box.difficulties);
  const harder = outcome === "won" && levels[levels.indexOf(position.difficulty) + 1];
  if (harder) {
    const suits = box.scenarios[scenario]?.difficulties.includes(harder);
    return { ...company, difficulty: harder, scenario: suits ? scenario : null };
  }
  const objectives = view.objectives.map(({ id }) => id);
  return {
    ...company,
    difficulty: position.difficulty,
    scenario,
    objectives,
    characters: dealt(log, position),
  };
}

/** @param {State} state */
async function playAgain(state) {
  const setup = await nextGame(state);
  location.assign(`/${setup.online ? "join" : "game"}/${await createGame(setup)}`);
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
  const harder = outcome === "won" && position.difficulty !== box.hardest;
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
    h(
      "button",
      { class: "button primary", "data-key": "again", onclick: oneAtATime(() => playAgain(state)) },
      t(harder ? "page-play-harder" : "page-play-again"),
    ),
  );
}
