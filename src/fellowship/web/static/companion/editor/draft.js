// Changes to a position that touch more than one of its keys. The server checks the result.

import { heapOf } from "../position.js";

/** @import {Draft} from "../position.js" */

/**
 * The draft as the server takes it.
 * @param {Draft} draft
 */
export const asPosition = ({ dealing: _, ...position }) => position;

/**
 * Take a card from wherever it is, which makes it unseen.
 * @param {Draft} draft
 * @param {string} card
 */
export function lift(draft, card) {
  const cards = heapOf(draft, card)?.cards;
  cards?.splice(cards.indexOf(card), 1);
  const layers = draft.shadow_deck ?? [];
  draft.shadow_deck = layers.filter(
    (layer, index) => layer.cards?.length || index === layers.length - 1,
  );
  delete draft.events_in_deck;
}

/**
 * The shadow cards that lie above the rest, as Skies Darken leaves the discards.
 * @param {Draft} draft
 */
export function topLayer(draft) {
  const layers = draft.shadow_deck?.length ? draft.shadow_deck : [{}];
  if (!layers[0].cards) layers.unshift({ cards: [], back: layers.pop()?.back }, {});
  draft.shadow_deck = layers;
  return layers[0].cards ?? [];
}

/**
 * Forget the roll, card or set-up that is under way.
 * @param {Draft} draft
 */
export function settle(draft) {
  if (draft.dealing) {
    delete draft.player_deck;
    delete draft.events_in_deck;
  }
  delete draft.dealing;
  delete draft.pending;
  delete draft.roll;
  delete draft.turn.sealed;
}

/**
 * Go to the start of a phase.
 * @param {Draft} draft
 * @param {number} player
 * @param {string} phase
 */
export function beginPhase(draft, player, phase) {
  settle(draft);
  draft.shadow_discard.push(...(draft.turn.flipped ?? []));
  draft.turn = { player, phase, solo: draft.turn.solo };
}

/**
 * @param {Draft} draft
 * @param {string} who
 * @param {string | null} place null for off the board
 */
export function stand(draft, who, place) {
  draft.away = draft.away.filter((other) => other !== who);
  if (place) draft.characters[who] = place;
  else {
    delete draft.characters[who];
    draft.away.push(who);
  }
}

/**
 * Put one character in another's stead. One who is already in the game changes seats with them.
 * @param {Draft} draft
 * @param {string} leaving
 * @param {string} coming
 */
export function recast(draft, leaving, coming) {
  const newcomer = !draft.players.some(({ characters }) => characters.includes(coming));
  const swap = (/** @type {string} */ who) =>
    ({ [leaving]: coming, [coming]: leaving })[who] ?? who;
  for (const player of draft.players) player.characters = player.characters.map(swap);
  if (newcomer) {
    stand(draft, coming, draft.characters[leaving] ?? draft.characters.frodo_sam);
    delete draft.characters[leaving];
    draft.away = draft.away.filter((who) => who !== leaving);
  }
  const { player, phase, solo, actions = {} } = draft.turn;
  if (solo && newcomer) draft.turn.solo = swap(solo);
  if (phase === "actions") beginPhase(draft, player, phase);
  // The actions were the seat's, whoever is now said to have taken them.
  const taken = Object.entries(actions).map(([who, count]) => [
    solo && !newcomer ? who : swap(who),
    count,
  ]);
  draft.turn = {
    ...draft.turn,
    actions: Object.fromEntries(taken),
    acting: undefined,
    shut_out: undefined,
  };
}

/**
 * How many cards the player deck has; undefined if it has all that are nowhere else.
 * @param {Draft} draft
 */
export function deckSize({ player_deck: deck, player_deck_top: top = [] }) {
  return Array.isArray(deck) ? deck.reduce((sum, { cards }) => sum + cards, top.length) : deck;
}

/**
 * A count in place of the piles has the server work out again where Skies Darken lie.
 * @param {Draft} draft
 */
export function restack(draft) {
  if (!draft.dealing) draft.player_deck = deckSize(draft);
}
