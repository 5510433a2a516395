// A position in full (docs/api.md), and where each card lies in one.

/** @import {Player, Position} from "../game/types.js" */

/**
 * @typedef {{cards?: string[], back?: string}} Layer
 * @typedef {{step: string} & Record<string, any>} Step
 * @typedef {{player: number, phase: string, actions?: Record<string, number>, acting?: string,
 *   solo?: string, shut_out?: string, shadow_cards_left?: number, flipped?: string[],
 *   sealed?: string}} Turn
 * @typedef {Omit<Position, "turn" | "shadow_deck"> & {
 *   difficulty: string, turn: Turn, away: string[], objectives: Record<string, string>,
 *   progress?: Record<string, string[]>, events_in_deck?: number,
 *   player_deck?: {cards: number, skies_darken: boolean}[] | number, player_deck_top?: string[],
 *   skies_darken_seen?: string[], shadow_deck?: Layer[], shadow_removed?: string[]}} Draft
 */

/** @type {(position: {pending?: object[]}, kind: string) => Step[]} */
export const stepsOf = ({ pending = [] }, kind) =>
  /** @type {Step[]} */ (pending).filter(({ step }) => step === kind);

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
