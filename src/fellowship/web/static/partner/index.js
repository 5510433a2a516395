// The computer on the game screen: in a seat, and as a giver of hints.

import { addStyles } from "../lib/dom.js";
import { installHint } from "./hint.js";
import { installIntent } from "./intent.js";
import { computerSettings } from "./settings.js";
import { reportShown } from "./shown.js";

/** @param {import("../game/screen.js").Screen} screen */
export function install(screen) {
  addStyles("partner/partner.css");
  if (screen.store.state.game.lesson) return; // only the coach advises, and only the learner plays
  installIntent(screen);
  installHint(screen);
  reportShown(screen);
  screen.settings.push(() => computerSettings(screen.connection));
}
