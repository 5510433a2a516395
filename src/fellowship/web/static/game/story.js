// What is on show after each event, and how long it is left there.

import { name, t } from "../lib/words.js";

/** @import {Happening} from "payloads" */
/** @import {Dice, Story} from "./types.js" */

const RING = "destroy_the_ring";

/**
 * In ms at the normal pace, after the event's pieces have moved.
 * @type {{[Kind in Happening["kind"]]?: number}}
 */
const PAUSES = {
  card_drawn: 550,
  skies_darkened: 1300,
  shadow_card_flipped: 800,
  roll_began: 200,
  die_rolled: 260,
  roll_ended: 800,
  hope_lost: 900,
  hope_gained: 600,
  haven_fell: 700,
  threat_rose: 500,
  objective_completed: 1800,
  game_ended: 3000,
};
/** @type {typeof PAUSES} */
const LAST_THROW_PAUSES = { roll_began: 900, die_rolled: 1100, roll_ended: 1200 };
/** More for a shadow card that shows which of its halves applies. */
const HALF_PAUSE = 300;
export const CLOSING_PAUSE = 800;

/** @type {{[Kind in Happening["kind"]]?: string}} */
const HALVES = { line_advanced: "advance", line_reinforced: "reinforce" };

/** @param {Dice | null | undefined} roll */
export const isLastThrow = (roll) => roll?.cause === RING;

/** @param {Happening} event The Ring's own objective is told by the ending. */
export const isFeat = (event) => event.kind === "objective_completed" && event.objective !== RING;

/** @type {(title: string, cards?: string[]) => Story} */
export const opening = (title, cards = []) => ({ title, cards, half: null, roll: null, lines: [] });

/**
 * The story with one more event in it.
 * @param {Story} story
 * @param {Happening} event
 * @param {Happening[]} coming The events that follow it.
 * @returns {Story}
 */
export function continued(story, event, coming) {
  const { roll } = story;
  switch (event.kind) {
    case "card_drawn": {
      const title = t("page-phase-draw");
      return opening(title, [...(story.title === title ? story.cards : []), event.card]);
    }
    case "skies_darkened":
      return opening(name("skies_darken"), [event.card]);
    case "shadow_card_flipped": {
      const line = coming.find((next) => "card" in next);
      const half = (line && HALVES[line.kind]) ?? null;
      return { ...opening(t("page-phase-shadow"), [event.card]), half };
    }
    case "objective_completed":
      return opening(t("page-objective-complete"), [event.objective]);
    case "line_advanced":
    case "line_reinforced":
      return { ...story, half: HALVES[event.kind] ?? null };
    case "roll_began": {
      const { roll: kind, location, cause, dice } = event;
      const title = story.title || name(kind);
      return { ...story, title, roll: { kind, location, cause, dice, faces: [] } };
    }
    case "die_rolled":
      return { ...story, roll: roll && { ...roll, faces: [...roll.faces, event.face] } };
    case "dice_changed": {
      const faces = [...(roll?.faces ?? []), ...event.added];
      for (const face of event.removed) faces.splice(faces.indexOf(face), 1);
      return { ...story, roll: roll && { ...roll, faces } };
    }
    case "haven_fell":
      return { ...story, roll: null };
    default:
      return story;
  }
}

/**
 * @param {Happening} event
 * @param {Story} story With the event in it.
 */
export function pauseAfter(event, { roll, half }) {
  const { kind } = event;
  if (kind === "objective_completed" && !isFeat(event)) return 0;
  const usual = (PAUSES[kind] ?? 0) + (kind === "shadow_card_flipped" && half ? HALF_PAUSE : 0);
  return (isLastThrow(roll) && LAST_THROW_PAUSES[kind]) || usual;
}
