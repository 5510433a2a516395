// What happened unwatched. It is cut from the log itself, and so can leave nothing out.

import { isStory } from "./parts/chronicle.js";

/** @import {Game, State} from "./types.js" */
/** @import {Store} from "./store.js" */

/** @param {Game} game */
const stored = ({ id }) => `fellowship.seen.${id}`;

/**
 * The events since the players last looked, if they were away, or if cards, dice or lost hope are
 * among them.
 * @param {State} state
 */
export function unseen({ log, seen, missed }) {
  const events = log.filter(({ version = 0 }) => version > seen).flatMap(({ events }) => events);
  const weighty = isStory(events) || events.some(({ kind }) => kind === "hope_lost");
  return weighty || seen < missed ? events : [];
}

/**
 * How far this tab had followed the game before it was reloaded.
 * @param {Game} game
 */
export function seenBefore(game) {
  return Math.min(Number(sessionStorage.getItem(stored(game)) ?? Infinity), game.version);
}

/** @param {Store<State>} store */
export function keepSeen(store) {
  /** @param {State} state */
  const keep = ({ game, seen }) => sessionStorage.setItem(stored(game), String(seen));
  store.subscribe(keep, ["seen"]);
  keep(store.state);
}
