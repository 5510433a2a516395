// A position in full (docs/api.md), and where each card lies in one.

/** @import {Pile, Position, Turn} from "payloads" */

/**
 * @typedef {Omit<Position, "player_deck" | "events_in_deck" | "turn"> & {
 *   turn: Omit<Turn, "actions"> & Partial<Turn>,
 *   player_deck?: Pile[] | number, events_in_deck?: number, dealing?: boolean}} Draft What the
 *   editor leaves out or only counts, the server works out. `dealing` is the editor's own note that
 *   set-up has yet to make the decks.
 */

/**
 * Every list of cards in the position. A card that is in none is unseen.
 * @param {Draft} position
 * @returns {{where: string, seat?: number, cards: string[]}[]}
 */
function heaps(position) {
  return [
    ...position.players.map(({ hand }, seat) => ({ where: "hand", seat, cards: hand })),
    { where: "discard", cards: position.player_discard },
    { where: "discard", cards: position.shadow_discard },
    { where: "discard", cards: position.turn.flipped ?? [] },
    { where: "gone", cards: position.skies_darken_seen ?? [] },
    { where: "gone", cards: position.shadow_removed ?? [] },
    { where: "deck", cards: position.player_deck_top ?? [] },
    ...(position.shadow_deck ?? []).map(({ cards = [] }) => ({ where: "deck", cards })),
  ];
}

/** @type {(position: Draft, card: string) => ReturnType<typeof heaps>[number] | undefined} */
export const heapOf = (position, card) => heaps(position).find(({ cards }) => cards.includes(card));
