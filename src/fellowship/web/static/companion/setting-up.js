// Where set-up stands, and what the players do next with the cardboard.

import { t } from "../lib/words.js";

/** @import {State} from "../game/types.js" */

/**
 * @param {State} state
 * @returns {{title: string, text: string} | null} null once the first move has been made
 */
export function setUpStep({ game, log }) {
  const position = /** @type {import("./position.js").Draft} */ (game.position);
  const { dealing } = game.view;
  /** @type {(key: string, figures?: Record<string, string | number>) => {title: string, text: string}} */
  const step = (key, figures) => ({
    title: t(`companion-step-${key}`, figures),
    text: t(`companion-step-${key}.text`, figures),
  });
  if (!dealing) {
    const untouched =
      log.length > 0 && log.every(({ seat, events }) => seat === null && events.length);
    const piles = Array.isArray(position.player_deck) ? position.player_deck : [];
    const sizes = piles.map(({ cards }) => cards - 1).join(", ");
    const kinds = log.flatMap(({ events }) => events).map(({ kind }) => kind);
    const justBegun = kinds.at(-1) === "card_drawn" && !kinds.includes("turn_began");
    return untouched && justBegun && !game.setup.from_position
      ? step("stack", { count: piles.length, sizes })
      : null;
  }
  const { stage, number, of: count } = dealing;
  return step(stage, { number, count, events: position.events_in_deck ?? 0 });
}
