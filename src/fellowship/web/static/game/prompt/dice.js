// Dice on the table that somebody could still alter, and the story that is told between decisions.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name } from "../../lib/words.js";
import { question } from "../choices.js";
import { die, symbols } from "../parts/bits.js";
import { smallCard, wholeCard } from "../parts/cards.js";
import { stakesOf } from "../parts/odds.js";
import { moveButton } from "./picker.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {Box, Move} from "payloads" */
/** @import {Dice, State, Story} from "../types.js" */

const LINES_SHOWN = 3;
const MOST_ALIKE = 4;

/** @param {Dice} roll */
export const tray = ({ faces }) => h("div", { class: "tray" }, faces.map(die));

/**
 * One button for an ability with too many options to list among the others.
 * @type {(move: Move, screen: Screen) => HTMLElement}
 */
const opener = ({ verb, by, cost }, { store }) =>
  h(
    "button",
    {
      class: "button move",
      "data-action": verb,
      "data-key": verb,
      "data-term": `card:${by}`,
      onclick: () => store.set({ action: { verb, by } }),
    },
    h(
      "span",
      { class: "move-name" },
      icon(by ?? "dice"),
      h("span", null, `${name(verb)}…`),
      symbols(cost),
    ),
  );

/** @type {(state: State, screen: Screen) => Child} */
export function rollChoice(state, screen) {
  const moves = question(state).moves.filter((move) => !move.goes_on);
  const buttons = moves.map((move) => {
    const alike = moves.filter(({ verb, by }) => by && verb === move.verb && by === move.by);
    if (state.action || alike.length <= MOST_ALIKE) {
      return moveButton(move, screen, { named: !state.action, brief: true });
    }
    return move === alike[0] && opener(move, screen);
  });
  const lying = state.game.view.moves.find((move) => move.goes_on);
  return [
    lying?.odds && h("p", { class: "as-it-lies" }, stakesOf(lying, true)),
    h("div", { class: "moves" }, buttons),
  ];
}

/**
 * @param {Story} story
 * @param {Story | null} before What was on show already, and so does not arrive again.
 * @param {Box} box
 */
export function storyBody({ cards, half, lines }, before, box) {
  const faces = cards.map((card) => {
    const drawn = ["region", "event"].includes(box.cards[card].kind) || cards.length > 1;
    const face = drawn ? smallCard(card, box) : wholeCard(card, box, half);
    face.classList.toggle("turning", !before?.cards.includes(card));
    return face;
  });
  return [
    faces.length > 0 && h("div", { class: "cards told" }, faces),
    h(
      "ol",
      { class: "sentences" },
      lines.slice(-LINES_SHOWN).map((line) => h("li", null, line)),
    ),
  ];
}
