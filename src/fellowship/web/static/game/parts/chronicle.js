// What the log says of the game as a whole.

/** @import {Entry, Happening, Position} from "payloads" */

/** The events that the players stop and watch. */
const OPENINGS = [
  "card_drawn",
  "shadow_card_flipped",
  "die_rolled",
  "objective_completed",
  "game_ended",
];

/** @param {Happening[]} events */
export const isStory = (events) => events.some((event) => OPENINGS.includes(event.kind));

/**
 * How many of the entries brought a card, a die or a reward.
 * @param {Entry[]} log
 */
export const revealed = (log) => log.filter((entry) => isStory(entry.events)).length;

/**
 * The events of each turn. All but the first begin with their `turn_began`.
 * @param {{events: Happening[]}[]} log
 */
export function turns(log) {
  /** @type {Happening[][]} */
  const all = [[]];
  for (const event of log.flatMap((entry) => entry.events)) {
    if (event.kind === "turn_began") all.push([]);
    all[all.length - 1].push(event);
  }
  return all;
}

/**
 * Hope at the start, and at the end of each turn.
 * @param {Entry[]} log
 * @param {Position} position
 */
export function hopeByTurn(log, position) {
  const hopes = [position.hope];
  for (const events of turns(log).reverse()) {
    /** @param {"hope_lost" | "hope_gained"} kind */
    const total = (kind) => events.reduce((sum, e) => sum + (e.kind === kind ? e.amount : 0), 0);
    hopes.unshift(hopes[0] + total("hope_lost") - total("hope_gained"));
  }
  return hopes;
}

/**
 * @param {Entry[]} log
 * @param {Position} position
 * @returns {string[]}
 */
export function frodosRoad(log, position) {
  const legs = log
    .flatMap((entry) => entry.events)
    .filter((event) => event.kind === "travelled")
    .filter((event) => event.characters.includes("frodo_sam"));
  return [...legs.map((leg) => leg.origin), position.characters.frodo_sam];
}
