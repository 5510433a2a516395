// Which control on the game screen leads next towards a move.

import { actor } from "../game/choices.js";

/** @import {State} from "../game/types.js" */

/** @param {(string | false | undefined)[]} selectors */
function firstShown(selectors) {
  const within = document.querySelector("dialog[open]") ?? document;
  return selectors
    .flatMap((selector) => (selector ? [...within.querySelectorAll(selector)] : []))
    .find((element) => element.checkVisibility());
}

/**
 * The travel dialog's first setting that differs from the moves, or else its button.
 * @param {Element} form
 * @param {string[]} moves
 */
function inJourney(form, moves) {
  /** @param {HTMLInputElement} input */
  const wanted = ({ name, value }) => {
    if (name === "companion") return moves.includes(`bring ${value}`);
    if (value === "0") return !moves.some((move) => move.endsWith(` ${name}`));
    return moves.includes(value) || moves.includes(`bring_troops ${value} ${name}`);
  };
  const amiss = [...form.querySelectorAll("input")].find((input) =>
    input.checked ? input.type === "checkbox" && !wanted(input) : wanted(input),
  );
  return amiss?.closest("label") ?? form.querySelector(".primary");
}

/**
 * @param {string[]} moves What is left to play, of which the first is legal now.
 * @param {State} state
 * @returns {Element | null | undefined}
 */
export function nextControl(moves, state) {
  const journey = document.querySelector("dialog[open] .journey");
  if (journey) return journey.ariaBusy === "true" ? null : inJourney(journey, moves);
  const move = state.game.view.moves.find(({ text }) => text === moves[0]);
  if (!move) return null;
  const { text, verb, by, fields, targets } = move;
  return firstShown([
    `[data-move="${text}"]`,
    by !== actor(state)?.id && `[data-actor="${by}"]`,
    verb === "travel" && `[data-location="${fields.location}"]`,
    `[data-action="${verb === "play" ? fields.card : verb}"]`,
    ...targets.map(({ id }) => `[data-target="${id}"]`),
    // On a phone an open tab covers the prompt, until it is tapped again.
    'game-tabs.open [aria-selected="true"]',
  ]);
}
