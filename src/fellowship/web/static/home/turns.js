// One's online games, with whose move it is.

import { h } from "../lib/dom.js";
import { ago } from "../lib/time.js";
import { language, t } from "../lib/words.js";
import { titleOf } from "./games.js";

/** @import {Glance} from "payloads" */

/** @param {Glance} game */
const yourCall = ({ wanted }) => wanted.find(({ yours }) => yours);

/**
 * First those that wait for this player, the longest waiting first; then the latest played.
 * @param {Glance[]} games
 */
export function turnList(games) {
  const waited = (/** @type {Glance} */ game) => yourCall(game)?.since ?? Number.MAX_VALUE;
  const listed = games
    .filter(({ summary, news }) => summary.online && (!summary.outcome || news))
    .sort((a, b) => waited(a) - waited(b) || b.summary.updated - a.summary.updated);
  return (
    listed.length > 0 &&
    h(
      "section",
      { class: "turns", "aria-labelledby": "turns-heading" },
      h("h2", { class: "eyebrow", id: "turns-heading" }, t("home-turns")),
      h("ul", null, listed.map(row)),
    )
  );
}

/** @param {Glance} game */
function row(game) {
  const { summary, started, wanted } = game;
  const about = [
    started && t("page-turn", { number: summary.turn }),
    summary.names.filter(Boolean).join(", "),
  ];
  const href = `/${started ? "game" : "join"}/${summary.id}`;
  return h(
    "li",
    null,
    h(
      "a",
      { class: ["turn", yourCall(game) && "yours"], href, "data-key": `turn:${summary.id}` },
      h("strong", null, titleOf(summary)),
      h("span", { class: "soft" }, about.filter(Boolean).join(" · ")),
      h("span", { class: "turn-whose" }, whoseMove(game)),
      h("span", { class: "soft" }, ago(wanted[0]?.since ?? summary.updated)),
    ),
  );
}

/** @param {Glance} game */
function whoseMove(game) {
  const { summary, started, wanted } = game;
  const own = yourCall(game);
  if (own) return t(`home-turns.${own.purpose}`);
  if (summary.outcome) return t("home-turns.over");
  if (!started) return t("home-turns.lobby");
  if (!wanted.length) return t("home-turns.computer");
  const names = wanted.map(({ name }) => name || t("online-host"));
  return t("home-turns.others", { names: new Intl.ListFormat(language()).format(names) });
}
