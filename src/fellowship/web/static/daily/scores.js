// A try beside the computer's game: as a table, and as lines for friends.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";
import { inWords } from "./day.js";

/** @import {Day, Score, Try} from "payloads" */

/** @param {Try} one */
function marks({ result: { daily } }) {
  const repeat = daily && daily.number > 1 && t("daily-repeat", { number: daily.number });
  return [repeat, daily?.hinted && t("daily-hinted")].filter(Boolean).join(", ");
}

/**
 * @param {Score} score
 * @param {Day} day
 */
function inShort({ outcome, turns, hope, done }, { objectives }) {
  const more = t(`daily-${outcome}.more`, { hope, done, all: objectives.length });
  return [t(`daily-${outcome}`, { turns }), more];
}

/**
 * @param {Day} day
 * @param {Try[]} tries of which the last is compared
 */
export function scores(day, tries) {
  /** @type {(picture: string, who: string, note: string, score: Score | null) => HTMLElement} */
  const row = (picture, who, note, score) => {
    const [outcome, more] = score
      ? inShort(score, day)
      : [t(day.thinking ? "daily-thinking" : "daily-no-computer")];
    return h(
      "tr",
      { class: score?.outcome, "data-of": picture },
      h("th", { scope: "row" }, icon(picture), " ", who, note && h("small", null, note)),
      h("td", null, outcome, more && h("small", null, more)),
    );
  };
  const { standing } = tries[tries.length - 1];
  const verdict = day.computer && t(`daily-standing.${standing ?? "unlike"}`);
  return h(
    "table",
    { class: "day-scores" },
    h("caption", { class: standing }, verdict || t("daily-results")),
    h(
      "tbody",
      null,
      tries.map((one) => row("person", t("daily-you"), marks(one), one.result)),
      row("computer", t("partner-name"), "", day.computer),
    ),
  );
}

/**
 * They name no card, place or roll, and not how the computer's game ended.
 * @param {Day} day
 * @param {Try} one
 * @param {string} link
 */
export function linesOf(day, one, link) {
  const { result, standing } = one;
  const date = inWords(day.day, { dateStyle: "medium" });
  const boxes = "●".repeat(result.done).padEnd(day.objectives.length, "○");
  const streak = day.streak.days > 1 && t("daily-streak", { count: day.streak.days });
  return [
    [`Fellowship ${date}`, name(day.difficulty), `#${result.daily?.code}`],
    [`${boxes} ${inShort(result, day).join(", ")}`, marks(one)],
    [standing && t(`daily-standing.${standing}`), streak],
    [link],
  ]
    .map((parts) => parts.filter(Boolean).join(" · "))
    .filter(Boolean)
    .join("\n");
}
