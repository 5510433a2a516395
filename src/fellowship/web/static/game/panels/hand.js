// The hand and tokens of the player who is deciding, or of this device's own.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { isMine, offered, question } from "../choices.js";
import { openCard } from "../dialogs/card.js";
import { playerName, tally } from "../parts/bits.js";
import { smallCard } from "../parts/cards.js";
import { Panel } from "./panel.js";

/** @import {Screen} from "../screen.js" */
/** @import {Player} from "payloads" */
/** @import {State} from "../types.js" */

export const SYMBOLS = ["friendship", "valor", "stealth", "resistance"];

/** @param {Player} player */
export const tokens = (player) =>
  h(
    "span",
    { class: "tokens", role: "group", "aria-label": t("page-tokens") },
    SYMBOLS.map((symbol) => tally(symbol, player.tokens[symbol] ?? 0, t("page-tokens.note"))),
  );

class Hand extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["game", "action", "picks", "filter", "passing", "story"];

  /** @type {(state: State, screen: Screen) => HTMLElement[]} */
  render(state, screen) {
    const { game, box } = state;
    const deciding = game.view.prompt?.seat ?? game.position.turn.player;
    const seat = isMine(game, deciding) ? deciding : (game.you.seats[0] ?? deciding);
    const player = game.position.players[seat];
    const { options } = question(state);
    const playable = offered(state).filter((move) => move.verb === "play");
    const cards = player.hand.map((card) =>
      smallCard(card, box, {
        class: options.has(card)
          ? "wanted"
          : playable.some((m) => m.fields.card === card) && "playable",
        "data-key": card,
        onclick: () => screen.point(card) || openCard(card, screen),
      }),
    );
    const count = t("page-hand", { count: cards.length, limit: box.hand_limit });
    const owner = h("span", null, playerName(game, seat));
    return [
      h("header", null, h("h2", { class: "eyebrow" }, owner, " · ", count), tokens(player)),
      h(
        "div",
        { class: "cards" },
        cards.length ? cards : h("p", { class: "soft" }, t("page-hand-empty")),
      ),
    ];
  }
}

customElements.define("game-hand", Hand);
