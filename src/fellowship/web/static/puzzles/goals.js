// A puzzle's goals in words and pictures, and what a try still lacks.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { has, t } from "../lib/words.js";

/** @import {PuzzleGoal, Progress, View} from "payloads" */

const PICTURES = {
  ring: "ring",
  objective: "objective",
  capture: "capture",
  havens: "haven",
  frodo: "frodo_sam",
  hidden: "stealth",
};

/** @param {PuzzleGoal} goal */
export const goalIcon = ({ kind }) => icon(PICTURES[kind]);

/** @param {PuzzleGoal} goal */
export const goalText = ({ kind, subject }) => t(`puzzle-goal.${kind}`, { subject });

/** @type {(goal: PuzzleGoal, view: View) => string} What the objective still asks for, by each way. */
function partsLeft({ subject }, { objectives }) {
  const { parts = [] } = objectives.find(({ id }) => id === (subject ?? "destroy_the_ring")) ?? {};
  const left = parts.filter(({ have, need }) => have < need);
  return [...new Set(left.map(({ way }) => way))]
    .map((way) => left.flatMap((part) => (part.way === way ? part.text : [])).join(" · "))
    .join(` — ${t("page-or")} — `);
}

/** @type {(goal: Progress, view: View, stopped: boolean) => string | false} */
function note(goal, view, stopped) {
  const { kind, lack, places, count } = goal;
  if (!lack) return false;
  const about = `puzzle-about.${kind}`;
  if (!stopped && has(about)) return t(about);
  const parts = partsLeft(goal, view);
  if (!stopped && kind !== "objective") return false;
  return t(`puzzle-lack.${lack}`, { places, count, parts });
}

/**
 * @param {Progress[]} goals
 * @param {import("../game/screen.js").Screen} screen
 * @param {boolean} stopped
 */
export function goalList(goals, { store, board }, stopped) {
  const item = (/** @type {Progress} */ goal, /** @type {number} */ index) => {
    const said = note(goal, store.state.game.view, stopped);
    // On a phone its places may be off the screen. Each press shows the next.
    let shown = 0;
    const onclick = () =>
      goal.lack && board.reveal(goal.places[shown++ % goal.places.length] ?? "");
    const button = h(
      "button",
      { "data-key": `goal ${index}`, title: t("puzzle-where"), onclick },
      h("span", { class: "puzzle-badge" }, goal.lack ? goalIcon(goal) : icon("check")),
      h("b", null, goalText(goal)),
      !goal.lack && h("span", { class: "visually-hidden" }, t("puzzle-met")),
      said && h("small", null, said),
    );
    return h("li", { class: goal.lack ? stopped && "missed" : "met" }, button);
  };
  return h("ul", { class: "puzzle-goals" }, goals.map(item));
}
