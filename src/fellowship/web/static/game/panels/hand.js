// The hand and tokens of the player who is deciding, or of this device's own.

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { isMine, offered, question } from "../choices.js";
import { playerName, tally } from "../parts/bits.js";
import { smallCard, wholeCard } from "../parts/cards.js";
import { moveButton } from "../prompt/picker.js";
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

/**
 * A card close up, with whatever can be done with it now.
 * @param {string} card
 * @param {Screen} screen
 */
function openCard(card, screen) {
  const { state } = screen.store;
  const moves = offered(state).filter((move) => move.fields.card === card);
  const buttons = h(
    "div",
    { class: "moves" },
    moves.map((move) => moveButton(move, screen, { named: true })),
  );
  const dialog = openDialog(
    {
      title: t(`page-card-${state.box.cards[card].kind}`),
      class: "card-dialog",
    },
    wholeCard(card, state.box),
    moves.length > 0 && buttons,
    screen.explainer.link?.("card", card),
  );
  buttons.addEventListener("click", () => dialog.close(), { capture: true });
}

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
    const count = { player: playerName(game, seat), count: cards.length, limit: box.hand_limit };
    return [
      h("header", null, h("h2", { class: "eyebrow" }, t("page-hand", count)), tokens(player)),
      h(
        "div",
        { class: "cards" },
        cards.length ? cards : h("p", { class: "soft" }, t("page-hand-empty")),
      ),
    ];
  }
}

customElements.define("game-hand", Hand);
