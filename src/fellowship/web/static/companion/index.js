// What the game screen gains when it follows a real table.

import { icon } from "../art/icons.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { iconButton } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { Chores } from "./chores.js";
import { correct, wasCorrecting } from "./correcting.js";
import { entryPrompt } from "./entry.js";
import { openLayout } from "./layout.js";
import { ordersPrompt } from "./orders.js";

/** @import {Screen} from "../game/screen.js" */

// The table is shown once this module has loaded.
const sheet = addStyles("companion/companion.css");
await new Promise((resolve) => {
  sheet.onload = sheet.onerror = resolve;
});

/** @param {Screen} screen */
export async function install(screen) {
  const { store, slots } = screen;
  screen.addPrompt(entryPrompt(screen));
  screen.addPrompt(ordersPrompt(screen));
  slots.abovePrompt.appendChild(new Chores()).attach(screen);

  const tools = slots.toolbar.appendChild(h("span", { class: "companion-tools" }));
  // The game may have ended only because of a wrong tap.
  const onclick = () => screen.undo();
  const takeBack = slots.endingActions.appendChild(h("button", { class: "button", onclick }));
  const drawTools = () => {
    const { seats, host } = store.state.game.you;
    const seated = seats.length > 0;
    fill(tools, host && seated && iconButton("edit", t("companion-edit"), () => correct(screen)));
    fill(takeBack, icon("undo"), t("companion-take-back"));
    takeBack.hidden = !seated;
  };
  store.subscribe(drawTools, ["box", "game"]);
  drawTools();

  if (wasCorrecting(screen)) await correct(screen);
  else if (store.state.game.view.dealing && !store.state.log.length) openLayout(screen);
}
