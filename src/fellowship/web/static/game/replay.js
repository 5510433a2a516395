// Moves the pieces on show one event at a time. The server's position always has the last word.

/** @import {Happening, Position} from "payloads" */
/** @import {ByKind} from "./types.js" */

/** @type {(counts: Record<string, number>, key: string, change: number) => void} */
function add(counts, key, change) {
  counts[key] = (counts[key] ?? 0) + change;
  if (counts[key] <= 0) delete counts[key];
}

/** @type {(position: Position, place: string, troops: string[], change: number) => void} */
function addTroops(position, place, troops, change) {
  position.troops[place] ??= {};
  for (const army of troops) add(position.troops[place], army, change);
}

/** @type {ByKind<Position, unknown>} */
const CHANGES = {
  travelled(position, { characters, troops, origin, destination }) {
    for (const who of characters) position.characters[who] = destination;
    addTroops(position, origin, troops, -1);
    addTroops(position, destination, troops, 1);
  },
  character_left: (position, { character }) => delete position.characters[character],
  character_arrived: (position, { character, location }) =>
    Object.assign(position.characters, { [character]: location }),
  troops_added: (position, { army, count, location }) =>
    addTroops(position, location, [army], count),
  troops_lost: (position, { troops, location }) => addTroops(position, location, troops, -1),
  shadow_added: ({ shadow }, { count, location }) => add(shadow, location, count),
  shadow_removed: ({ shadow }, { count, location }) => add(shadow, location, -count),
  shadow_moved({ shadow }, { count, origin, destination }) {
    add(shadow, origin, -count);
    add(shadow, destination, count);
  },
  nazgul_moved({ nazgul }, { count, origin, destination }) {
    add(nazgul, origin, -count);
    add(nazgul, destination, count);
  },
  nazgul_slain: ({ nazgul }, { count, region }) => add(nazgul, region, -count),
  eye_moved: (position, { destination }) => Object.assign(position, { eye: destination }),
  hope_lost: (position, { hope }) => Object.assign(position, { hope }),
  hope_gained: (position, { hope }) => Object.assign(position, { hope }),
  threat_rose: (position, { threat }) => Object.assign(position, { threat }),
  haven_fell: ({ sites }, { location }) => Object.assign(sites, { [location]: "stronghold" }),
  captured: ({ sites }, { location }) => Object.assign(sites, { [location]: "haven" }),
  back_shown: (position, { back }) => Object.assign(position, { shadow_deck: [{ back }] }),
};

/**
 * Call the function for this kind of event, if there is one.
 * @type {<Given, Result>(all: ByKind<Given, Result>, given: Given, event: Happening) =>
 *   Result | undefined}
 */
export const byKind = (all, given, event) => all[event.kind]?.(given, /** @type {never} */ (event));

/**
 * @param {Position} position
 * @param {Happening[]} events
 */
export function after(position, events) {
  const next = structuredClone(position);
  for (const event of events) byKind(CHANGES, next, event);
  return next;
}

/**
 * How many there are of each.
 * @param {string[]} pieces
 */
export function counted(pieces) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const piece of pieces) add(counts, piece, 1);
  return counts;
}
