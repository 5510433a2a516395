// Sound on the game screen. Only the controls load with the page: the rest waits for a first click.

import { addStyles } from "../lib/dom.js";
import { listenForMute, muteButton, soundSettings } from "./controls.js";
import { onVolume, volume } from "./volume.js";

/** @import {Screen} from "../game/screen.js" */

/** Opening the sound card holds the page up, which the first click should not feel. */
const AFTER_REDRAW_MS = 200;

/** @type {Promise<import("./speaker.js").Speaker | null> | undefined} */
let speaker;

/** Call a player who has asked to be called. Of all sounds, only this leaves a hidden tab. */
export async function chime() {
  (await speaker)?.chime();
}

/** @param {Screen} screen */
async function start(screen) {
  await new Promise((resolve) => setTimeout(resolve, AFTER_REDRAW_MS));
  const loaded = await import("./speaker.js").catch(() => null); // the game can go on in silence
  return loaded && new loaded.Speaker(new AudioContext(), screen);
}

/** @param {Screen} screen */
export function install(screen) {
  let clicked = false;
  const open = () => {
    if (clicked && !volume().muted && "AudioContext" in window) speaker ??= start(screen);
  };
  /** @param {Event} event */
  const onPress = (event) => {
    // Finding one's way with Tab or the arrows is not yet a click.
    if (event instanceof KeyboardEvent && !/^(Enter|.)$/.test(event.key)) return;
    clicked ||= event.isTrusted;
    open();
  };
  addEventListener("click", onPress, true);
  addEventListener("keydown", onPress, true);
  onVolume(open);

  addStyles("sound/sound.css");
  listenForMute();
  screen.slots.mapTools.append(muteButton());
  screen.settings.unshift(() => soundSettings(async () => (await speaker)?.sample()));
}
