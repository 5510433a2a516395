// Which effect goes with what happened.

import { EFFECTS } from "./effects.js";

/** @import {Happening} from "payloads" */
/** @import {EffectName} from "./effects.js" */

/** @type {{[Kind in Happening["kind"]]?: EffectName}} */
const CUES = {
  card_drawn: "card",
  card_revealed: "card",
  card_taken: "card",
  card_passed: "card",
  card_discarded: "card",
  event_played: "card",
  shadow_card_revealed: "card",
  tokens_gained: "piece",
  token_passed: "piece",
  troops_added: "piece",
  troops_lost: "piece",
  shadow_added: "piece",
  shadow_removed: "piece",
  travelled: "steps",
  shadow_moved: "march",
  nazgul_moved: "wings",
  shadow_card_flipped: "shadow_card",
  roll_began: "shake",
  die_rolled: "die",
  eye_moved: "eye",
  hope_gained: "hope_gained",
  hope_lost: "hope_lost",
  skies_darkened: "skies_darken",
  captured: "capture",
  haven_fell: "haven_fell",
  objective_completed: "objective",
};

/** @type {(event: Happening) => EffectName | undefined} */
function cueOf(event) {
  if (event.kind === "game_ended") return event.outcome === "won" ? "victory" : "defeat";
  return CUES[event.kind];
}

/**
 * The one effect for events that are told at once: that of the gravest.
 * @param {Happening[]} events
 */
export function effectFor(events) {
  const cues = events.map(cueOf);
  if (cues.filter((cue) => cue === "die").length > 1) cues.push("dice");
  const names = /** @type {EffectName[]} */ (Object.keys(EFFECTS));
  return names.findLast((name) => cues.includes(name));
}
