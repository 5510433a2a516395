// The three turning points, and the turn on show: what was played beside what the planner would.

import { sentence } from "../game/panels/log.js";
import { percent, signed } from "../game/parts/bits.js";
import { fill, find, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { overlooked, stepList } from "../partner/plan.js";
import { change, mainCause, split } from "./figures.js";
import { mistakes, retryButton } from "./mistakes.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Review} from "./review.js" */
/** @import {TurnJudged} from "payloads" */

/** A turn whose chief cause did less is a quiet one. */
const SLIGHT = 2;
const TELLING = {
  ill: ["skies_darkened", "haven_fell", "hope_lost"],
  well: ["objective_completed", "captured", "hope_gained"],
};

/** @param {TurnJudged} swing */
const course = ({ before, after }) => `${percent(before)} → ${percent(after)}`;

const key = () => h("p", { class: "soft points-key" }, t("review-points-key"));

/** @param {TurnJudged} swing */
function headline(swing) {
  const cause = mainCause(swing);
  if (Math.abs(swing.points[cause]) < SLIGHT) return t("review-point-quiet");
  return t(`review-point-${cause}.${swing.points[cause] < 0 ? "ill" : "well"}`);
}

/** @type {(review: Review, turn: number, side: "played" | "planned") => HTMLElement | null} */
function moves(review, turn, side) {
  const { verdict, drawn, moment } = review.state;
  const choice = verdict.swings[turn].choice;
  if (!choice) return null;
  const props = {
    class: "button",
    "data-key": side,
    "aria-pressed": drawn === side && moment === choice.moment,
    onclick: () => review.showChoice(turn, side),
  };
  const heading = t(choice.rating === "same" ? "review-agreed" : `review-${side}`);
  return h(
    "section",
    { class: "moves" },
    h("header", null, h("h3", null, heading), h("button", props, t("review-on-map"))),
    stepList(choice[side], -1),
  );
}

/** @type {(review: Review, turn: number) => Child} */
function comparison(review, turn) {
  const { choice, points } = review.state.verdict.swings[turn];
  if (!choice) return h("p", { class: "soft" }, t("review-no-choice"));
  if (choice.rating === "same") return moves(review, turn, "planned");
  const [size, others] = [Math.abs(choice.points), points.decisions - choice.points];
  const rating = choice.rating === "equal" ? "even" : choice.rating;
  const whole = { others: signed(others), all: signed(points.decisions) };
  return [
    h(
      "p",
      null,
      t(`review-rating.${rating}`, { points: size }),
      rating !== "even" && others !== 0 && ` ${t("review-rating.others", whole)}`,
    ),
    choice.rating === "worse" && retryButton(review, choice.moment),
    overlooked(choice.overlooks),
    moves(review, turn, "planned"),
    moves(review, turn, "played"),
  ];
}

/**
 * What the dice and cards brought in a turn that they decided.
 * @type {(review: Review, turn: number) => Child}
 */
function fortunes({ state: { account, verdict } }, turn) {
  const swing = verdict.swings[turn];
  if (mainCause(swing) !== "luck") return null;
  const { start, end } = account.turns[turn];
  const kinds = TELLING[swing.points.luck < 0 ? "ill" : "well"];
  const events = account.log.slice(start, end).flatMap((entry) => entry.events);
  const told = events.filter(({ kind, text }) => text && kinds.includes(kind));
  return told.length > 0 && h("ol", { class: "sentences" }, told.map(sentence));
}

/** @type {(review: Review, turn: number, index: number) => HTMLElement} */
function turningPoint(review, turn, index) {
  const swing = review.state.verdict.swings[turn];
  const cause = mainCause(swing);
  const open = review.state.drawn && review.turn === turn;
  const onclick = () => {
    if (open) return review.set({ drawn: null });
    review.showChoice(turn);
    find(`[data-key="point ${index}"]`).scrollIntoView({ block: "start", inline: "nearest" });
  };
  return h(
    "li",
    { class: ["turning-point", `by-${cause}`] },
    h(
      "button",
      { "aria-expanded": Boolean(open), "data-key": `point ${index}`, onclick },
      h("span", { class: "letter" }, "ABC"[index]),
      h(
        "span",
        null,
        h("strong", null, headline(swing)),
        h("small", null, t("page-turn", { number: swing.number }), " · ", course(swing)),
      ),
      change(swing),
      split(swing),
    ),
    open && h("div", { class: "comparison" }, fortunes(review, turn), comparison(review, turn)),
  );
}

/** @param {Review} review */
function turningPoints(review) {
  const { done, turning_points: turns } = review.state.verdict;
  if (!turns.length) return h("p", { class: "soft" }, t(done ? "review-unplayed" : "review-wait"));
  const items = turns.map((turn, index) => turningPoint(review, turn, index));
  return [h("ol", { class: "turning-points" }, items), key()];
}

/** @param {Review} review */
function thisTurn(review) {
  const { done, swings } = review.state.verdict;
  const swing = swings[review.turn];
  if (!swing) return h("p", { class: "soft" }, t(done ? "review-unplayed" : "review-wait-turn"));
  return h(
    "div",
    { class: "comparison" },
    h(
      "header",
      null,
      h("strong", null, t("page-turn", { number: swing.number }), " · ", course(swing)),
      change(swing),
    ),
    split(swing),
    comparison(review, review.turn),
  );
}

/**
 * @param {Review} review
 * @param {import("../game/panels/tabs.js").Tabs} tabs
 */
export function addVerdictTabs(review, tabs) {
  for (const [id, icon, render] of /** @type {const} */ ([
    ["points", "chart", turningPoints],
    ["mistakes", "warning", mistakes],
    ["turn", "hint", thisTurn],
  ])) {
    const panel = h("div");
    const draw = () => fill(panel, render(review));
    review.subscribe(draw);
    draw();
    tabs.add({ id, icon, panel, label: () => t(`review-tab-${id}`) });
  }
}
