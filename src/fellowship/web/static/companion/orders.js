// The computer has no hands: people move its pieces, and say when they have.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {OwnPrompt, Screen} from "../game/screen.js" */
/** @import {Game} from "../game/types.js" */

/**
 * The first entry of the log whose orders are yet to be ticked off.
 * @param {Game} game
 */
export const ordersFrom = ({ table }) => table.computer?.orders ?? null;

/**
 * @param {Screen} screen
 * @returns {OwnPrompt}
 */
export function ordersPrompt({ connection }) {
  return {
    when: ({ game }) => ordersFrom(game) !== null && !game.you.spectator,
    render({ game: { version } }) {
      const onclick = oneAtATime(() => connection.send("POST", "/ticks", { version }));
      const props = {
        class: "button large primary tick-off",
        "data-key": "tick",
        "data-means": `tick ${version}`, // a double tap must not tick off the next order unread
        onclick,
      };
      return h("button", props, icon("check"), t("companion-tick-off"));
    },
  };
}
