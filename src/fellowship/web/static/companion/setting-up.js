// Where set-up stands, and what the players do next with the cardboard.

import { t } from "../lib/words.js";
import { stepsOf } from "./position.js";

/** @import {State} from "../game/types.js" */

/** @param {{pending?: object[]}} position */
export const isSettingUp = (position) => stepsOf(position, "begin_game").length > 0;

/**
 * @param {State} state
 * @returns {{title: string, text: string} | null} null once the first move has been made
 */
export function setUpStep({ game, log }) {
  const position = /** @type {import("./position.js").Draft} */ (game.position);
  const { prompt } = game.view;
  /** @type {(key: string, figures?: Record<string, string | number>) => {title: string, text: string}} */
  const step = (key, figures) => ({
    title: t(`companion-step-${key}`, figures),
    text: t(`companion-step-${key}.text`, figures),
  });
  if (!isSettingUp(position)) {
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
  if (prompt?.kind === "seed_shadow") {
    const done = log.filter(({ events }) => events.length).length;
    return step("seed", {
      number: done + 1,
      count: done + stepsOf(position, "seed_shadow").length,
    });
  }
  if (prompt?.kind !== "deal_card") return step("back");
  const held = position.players[prompt.fields.seat ?? 0].hand.length;
  const count =
    held + stepsOf(position, "deal_card").filter(({ seat }) => seat === prompt.fields.seat).length;
  const first = position.players.every(({ hand }) => !hand.length);
  return step(first ? "shuffle" : "deal", {
    number: held + 1,
    count,
    events: position.events_in_deck ?? 0,
  });
}
