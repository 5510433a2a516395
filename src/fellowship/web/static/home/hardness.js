// How hard a set-up is, from the nearest row of the computer player's measured win rates.

import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";

/** @typedef {{players: number, difficulty: string, scenario: string | null, games: number, wins: number}} WinRate */

/** The least share of wins that earns each verdict. */
const VERDICTS = { gentle: 0.8, fair: 0.55, hard: 0.3, dire: 0 };

/**
 * @param {import("./choice.js").Choice} choice
 * @param {import("./choice.js").Options} options
 */
export function hardness(choice, { win_rates: rows, difficulties }) {
  const levels = Object.keys(difficulties);
  // Difficulty matters most; solo play has rules of its own; random objectives stand for any set.
  const distance = (/** @type {WinRate} */ row) =>
    4 * Math.abs(levels.indexOf(row.difficulty) - levels.indexOf(choice.difficulty)) +
    3 * Number((row.players === 1) !== (choice.players === 1)) +
    Math.abs(row.players - choice.players) +
    (row.scenario === choice.scenario ? 0 : row.scenario ? 5 : 2);
  const [row] = rows.toSorted((a, b) => distance(a) - distance(b));
  if (!row) return null;
  const share = row.wins / row.games;
  const verdict = Object.entries(VERDICTS).find(([, least]) => share >= least)?.[0];
  const exact = distance(row) === 0 && !choice.objectives && !choice.characters;
  const setup = [
    t("home-player-count", { count: row.players }),
    name(row.difficulty),
    row.scenario ? name(row.scenario) : t("home-random-objectives"),
  ].join(" · ");
  return h(
    "section",
    { class: "hardness" },
    h("h3", { class: "eyebrow" }, t("home-hardness")),
    h("p", { class: "hardness-verdict" }, t(`home-hardness-${verdict}`), shareBar(share)),
    h(
      "p",
      { class: "soft" },
      t("home-hardness-measured", { wins: row.wins, games: row.games }),
      " ",
      t(exact ? "home-hardness-exact" : "home-hardness-nearest", { setup }),
    ),
  );
}

/** @param {number} share of games won */
export function shareBar(share) {
  const percent = `${Math.round(share * 100)}%`;
  const bar = h("span", { class: "share-bar", style: { "--share": percent } });
  return h("span", { class: "share" }, bar, percent);
}
