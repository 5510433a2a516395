// The screen's single keys. Plug-ins may add more. The map has its own,
// and Tab and Enter reach everything else.

import { find } from "../lib/dom.js";
import { actor, offered } from "./choices.js";
import { openHelp } from "./dialogs/help.js";

/** @import {Screen} from "./screen.js" */

/** @type {Record<string, (screen: Screen) => unknown>} */
export const KEYS = {
  "?": (screen) => openHelp(screen.store.state),
  u: (screen) => screen.undo(),
  p: () => find("game-prompt").focus(),
  m({ board, store }) {
    board.focusOn(store.state.game.position.characters[actor(store.state)?.id ?? "frodo_sam"]);
  },
  c(screen) {
    const { state } = screen.store;
    const other = state.game.view.actors.find(({ id }) => id !== actor(state)?.id);
    if (other) screen.select(other.id);
  },
  e(screen) {
    const move = offered(screen.store.state).find((m) => m.goes_on || m.verb === "end_actions");
    if (move) screen.choose(move);
  },
  escape(screen) {
    if (screen.store.state.story) screen.skip();
    else if (!screen.explainer.hide()) screen.back();
  },
};

/** @param {Screen} screen */
export function listenForKeys(screen) {
  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.closest("input, textarea, select");
    if (typing || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey ? key === "z" && KEYS.u : KEYS[key];
    if (!command) return;
    event.preventDefault();
    command(screen);
  });
}
