// A card close up, with whatever can be done with it now.

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { offered } from "../choices.js";
import { wholeCard } from "../parts/cards.js";
import { moveButton } from "../prompt/picker.js";

/** @import {Screen} from "../screen.js" */

/**
 * @param {string} card
 * @param {Screen} screen
 */
export function openCard(card, screen) {
  const { state } = screen.store;
  const moves = offered(state).filter((move) => move.fields.card === card);
  const buttons = h(
    "div",
    { class: "moves" },
    moves.map((move) => moveButton(move, screen, { named: true })),
  );
  // The card is on show already.
  for (const button of buttons.children) button.removeAttribute("data-term");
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
