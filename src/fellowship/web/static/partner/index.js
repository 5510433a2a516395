// The computer on the game screen: in a seat, and as a coach.

import { addStyles } from "../lib/dom.js";
import { installCheck } from "./check.js";
import { installHint } from "./hint.js";
import { installIntent } from "./intent.js";
import { installRetry } from "./retry.js";
import { computerSettings } from "./settings.js";
import { reportShown } from "./shown.js";

/** @param {import("../game/screen.js").Screen} screen */
export function install(screen) {
  addStyles("partner/partner.css");
  const { lesson, puzzle, retry } = screen.store.state.game;
  if (lesson || puzzle) return; // each has help of its own, and no computer plays
  installCheck(screen, installHint(screen));
  if (retry) return installRetry(screen, retry);
  installIntent(screen);
  reportShown(screen);
  screen.settings.push(() => computerSettings(screen.connection));
}
