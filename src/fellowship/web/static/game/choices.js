// Which of the server's moves are on offer here, and how pointing at things narrows them down.

import { revealed } from "./parts/chronicle.js";

/** @import {Move, Target} from "payloads" */
/** @import {Game, State} from "./types.js" */

/** How a screen begins: with nothing being told, chosen or pinned. */
export const NOTHING_IN_HAND = {
  story: null,
  seen: Infinity,
  missed: 0,
  passing: false,
  selected: null,
  action: null,
  picks: [],
  pinned: null,
  filter: null,
};

/** @type {(game: Game, seat: number | null) => boolean} */
export const isMine = ({ you }, seat) =>
  seat === null ? you.seats.length > 0 : you.seats.includes(seat);

/** @param {Game} game */
export const isOpenWindow = ({ view }) => view.open_window;

/** @param {Game} game */
export const isSolo = ({ position }) => position.players.length === 1;

/**
 * Which question is on show. It stays the same while one answer is given again and again, and
 * changes with the turn, the kind, who answers, where anyone stands, and each card or die.
 * @param {State} state
 */
export function asked({ game: { turn, view, position }, log }) {
  const { kind, seat } = view.prompt ?? {};
  return JSON.stringify([turn, kind, seat, position.characters, revealed(log)]);
}

/** @param {State} state */
export function offered({ game, story, passing, filter }) {
  if (story || passing) return [];
  return game.view.moves.filter((move) => isMine(game, move.seat) && (!filter || filter(move)));
}

/**
 * The character whose actions are shown: the chosen one, or else one who can still act.
 * @param {State} state
 */
export function actor({ game, selected, story, passing }) {
  const { actors, prompt } = game.view;
  if (story || passing || !prompt || !isMine(game, prompt.seat)) return undefined;
  const able = actors.filter(({ actions }) => actions.some((action) => !action.why_not));
  const { acting, solo } = game.position.turn;
  const liked = [selected, acting, solo].map((id) => able.find((each) => each.id === id));
  return liked.find(Boolean) ?? able[0];
}

/**
 * Where the selected character can go: in one action, with its move, or in several.
 * @param {State} state
 * @returns {Map<string, {route: string[], move?: Move}>}
 */
export function destinations(state) {
  const who = actor(state);
  if (!who) return new Map();
  const means = who.actions.filter((action) => action.travels).map((action) => action.id);
  const moves = offered(state).filter((move) => move.by === who.id && means.includes(move.verb));
  const places = new Map();
  for (const [place, route] of Object.entries(who.reach)) {
    const move = moves.find((each) => each.fields.location === place);
    if (move || (route.length > 1 && !state.filter)) places.set(place, { route, move });
  }
  return places;
}

/**
 * The choice in hand. `options` are what can be pointed at next, each with the moves that it
 * leaves; `settled` is what all of those share; `others` are moves that no pointing leads to.
 * @param {State} state
 */
export function question(state) {
  const { action, picks, game } = state;
  const open = offered(state).filter((move) =>
    action ? move.verb === action.verb && move.by === action.by : !isOpenWindow(game),
  );
  const moves = open.filter((move) =>
    picks.every(({ index, id }) => move.targets[index]?.id === id),
  );
  const aimed = moves.filter((move) => move.targets.length);
  const first = aimed[0]?.targets ?? [];
  const shared = first.map(({ id }, i) => aimed.every((move) => move.targets[i]?.id === id));
  const index = aimed.length === 1 ? first.length - 1 : shared.indexOf(false);
  /** @type {Map<string, {target: Target & {index: number}, moves: Move[]}>} */
  const options = new Map();
  for (const move of aimed) {
    const target = move.targets[index];
    if (!target) continue;
    const option = options.get(target.id) ?? { target: { ...target, index }, moves: [] };
    option.moves.push(move);
    options.set(target.id, option);
  }
  return {
    moves,
    options,
    settled: first.filter((_, i) => shared[i] && i !== index),
    others: moves.filter((move) => !move.targets[index]),
  };
}

/**
 * Whether a slip on the last action must be kept from leading straight to the draw.
 * At a real table and in a lesson, anything can be taken back.
 * @param {Game} game
 */
export const guardsLastAction = ({ you, setup }) => you.stop !== "never" && !setup.manual_chance;
