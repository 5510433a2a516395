// Dice on the table that somebody could still alter, and the story that is told between decisions.

import { h } from "../../lib/dom.js";
import { offered } from "../choices.js";
import { die } from "../parts/bits.js";
import { smallCard, wholeCard } from "../parts/cards.js";
import { oddsLine } from "../parts/odds.js";
import { moveButton } from "./picker.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {Box, Roll, State, Story} from "../types.js" */

const LINES_SHOWN = 3;

/** @type {(roll: Roll, landed?: number) => HTMLElement} */
export const tray = ({ faces }, landed = faces.length) =>
  h(
    "div",
    { class: "tray" },
    faces.map((face, index) => die(face, index >= landed)),
  );

/** @type {(state: State, screen: Screen) => Child} */
export function rollChoice(state, screen) {
  const moves = offered(state).filter((move) => !move.goes_on);
  const lying = state.game.view.moves.find((move) => move.goes_on)?.odds;
  return [
    lying && h("p", { class: "as-it-lies" }, oddsLine(lying)),
    h(
      "div",
      { class: "moves" },
      moves.map((move) => moveButton(move, screen, { named: true, brief: true })),
    ),
  ];
}

/**
 * @param {Story} story
 * @param {Story | null} before What was on show already, and so does not arrive again.
 * @param {Box} box
 */
export function storyBody({ cards, half, roll, lines }, before, box) {
  const faces = cards.map((card) => {
    const drawn = ["region", "event"].includes(box.cards[card].kind) || cards.length > 1;
    const face = drawn ? smallCard(card, box) : wholeCard(card, box, half);
    face.classList.toggle("turning", !before?.cards.includes(card));
    return face;
  });
  return [
    faces.length > 0 && h("div", { class: "cards told" }, faces),
    roll && tray(roll, before?.roll?.faces.length ?? 0),
    h(
      "ol",
      { class: "sentences" },
      lines.slice(-LINES_SHOWN).map((line) => h("li", null, line)),
    ),
  ];
}
