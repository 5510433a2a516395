// How the games of one set-up went: their openings, their pace, and how they were lost.

import { icon } from "../art/icons.js";
import { decimal, percent } from "../game/parts/bits.js";
import { h } from "../lib/dom.js";
import { has, name, t } from "../lib/words.js";
import { row, section, table } from "./figures.js";

/** @import {LossCause, MeasuredSetup} from "payloads" */

/** The other causes are single cards, and are told together. */
const CAUSES = [
  "haven_fell",
  "search",
  "empty_supply",
  "empty_deck",
  "skies_darken",
  "final_search",
];

/** @type {(counts: Record<string, number>, games: number) => HTMLElement[]} */
const shares = (counts, games) =>
  Object.entries(counts).map(([id, count]) =>
    h("span", null, name(id), " ", h("small", null, percent(count / games))),
  );

/** @param {MeasuredSetup} setup */
export function openingsSection({ command, openings }) {
  const rows = openings.map(({ character, games, deeds, ends_in }) =>
    row([icon(character), name(character)], shares(deeds, games), shares(ends_in, games)),
  );
  return section(
    "openings",
    { commands: [command], keys: "openings" },
    h("p", { class: "soft" }, t("guide-openings.how")),
    table(
      "openings",
      ["who", "does", "ends"].map((column) => t(`guide-openings.${column}`)),
      rows,
    ),
  );
}

/** @param {MeasuredSetup} setup */
export function paceSection({ command, games, wins, milestones }) {
  const inOrder = milestones.toSorted((a, b) => (a.turn_in_wins ?? 0) - (b.turn_in_wins ?? 0));
  const rows = inOrder.map(({ id, turn_in_wins, reached_in_losses }) =>
    row(
      t(`guide-milestone.${id}`),
      h("b", null, turn_in_wins ?? "–"),
      wins < games ? percent(reached_in_losses / (games - wins)) : "–",
    ),
  );
  return section(
    "pace",
    { commands: [command], keys: "milestones" },
    h("p", { class: "soft" }, t("guide-pace.how")),
    table(
      "pace",
      ["stage", "turn", "lost"].map((column) => t(`guide-pace.${column}`)),
      rows,
    ),
  );
}

/** @type {(causes: LossCause[]) => LossCause[]} the most deadly first */
function gathered(causes) {
  const others = { cause: "other", games: 0, hope: 0 };
  for (const { games, hope } of causes.filter(({ cause }) => !CAUSES.includes(cause))) {
    others.games += games;
    others.hope += hope;
  }
  const usual = causes.filter(({ cause }) => CAUSES.includes(cause));
  usual.sort((a, b) => b.games - a.games || b.hope - a.hope);
  return others.hope ? [...usual, others] : usual;
}

/** @param {MeasuredSetup} setup */
export function lossesSection({ command, games, wins, causes }) {
  const lost = games - wins;
  const rows = gathered(causes).flatMap(({ cause, games: ended, hope }) => {
    const figures = row(
      h("b", null, t(`guide-cause-${cause}`)),
      lost ? h("b", null, percent(ended / lost)) : "–",
      decimal(Math.round((10 * hope) / games) / 10),
    );
    const remedy = `guide-cause-${cause}.remedy`;
    if (!has(remedy)) return [figures];
    return [figures, h("tr", { class: "remedy" }, h("td", { colspan: 3 }, t(remedy)))];
  });
  return section(
    "losses",
    { commands: [command], keys: "causes_of_loss, hope_lost" },
    h("p", { class: "soft" }, t("guide-losses.how", { lost, games })),
    table(
      "losses",
      ["cause", "ended", "hope"].map((column) => t(`guide-losses.${column}`)),
      rows,
    ),
  );
}
