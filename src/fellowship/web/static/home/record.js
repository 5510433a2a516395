// The record of finished games, by scenario, difficulty and character.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";
import { listGames } from "./games.js";
import { shareBar } from "./hardness.js";

/** @typedef {import("./games.js").Summary} Summary */

export async function openRecord() {
  const games = (await listGames()).filter((game) => game.outcome);
  const scenario = (/** @type {string} */ id) => (id ? name(id) : t("home-no-scenario"));
  openDialog(
    { title: t("home-record"), class: "wide sheet" },
    games.length
      ? h(
          "div",
          { class: "sheet-body record", tabindex: 0 },
          h("p", null, t("home-record-total", { wins: wins(games), games: games.length })),
          table(t("home-scenario"), games, (game) => [game.scenario ?? ""], scenario),
          table(t("home-difficulty"), games, (game) => [game.difficulty], name),
          table(
            t("home-character"),
            games,
            (game) => game.characters.flat(),
            (who) => [icon(who), name(who)],
          ),
        )
      : h("p", { class: "empty" }, t("home-no-record")),
  );
}

/** @param {Summary[]} games */
function wins(games) {
  return games.filter((game) => game.outcome === "won").length;
}

/**
 * @param {string} heading
 * @param {Summary[]} games
 * @param {(game: Summary) => string[]} keysOf the rows in which a game counts
 * @param {(key: string) => import("../lib/dom.js").Child} label
 */
function table(heading, games, keysOf, label) {
  const rows = [...new Set(games.flatMap(keysOf))]
    .map((key) => ({ key, played: games.filter((game) => keysOf(game).includes(key)) }))
    .sort((a, b) => b.played.length - a.played.length)
    .map(({ key, played }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, label(key)),
        h("td", null, `${wins(played)} / ${played.length}`),
        h("td", null, shareBar(wins(played) / played.length)),
      ),
    );
  const head = h(
    "tr",
    { class: "eyebrow" },
    h("th", null, heading),
    h("th", { colspan: 2 }, t("home-wins")),
  );
  return h("table", null, h("thead", null, head), h("tbody", null, rows));
}
