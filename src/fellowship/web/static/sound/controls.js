// The mute key and button, and the settings' part about sound.

import { icon } from "../art/icons.js";
import { toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { chip, group } from "../lib/forms.js";
import { onLanguage, t } from "../lib/words.js";
import { onVolume, setVolume, volume } from "./volume.js";

const TYPED_IN = "textarea, select, input:not([type=range], [type=radio], [type=checkbox])";

const toggleMute = () => setVolume({ muted: !volume().muted });

/** Unlike the screen's other keys, this one works in a dialog too. */
export function listenForMute() {
  document.addEventListener("keydown", ({ key, target, repeat, ctrlKey, metaKey, altKey }) => {
    if (target instanceof Element && target.matches(TYPED_IN)) return;
    if (key.toLowerCase() !== "s" || repeat || ctrlKey || metaKey || altKey) return;
    toggleMute();
    toast(t(volume().muted ? "sound-off" : "sound-on"));
  });
}

export function muteButton() {
  const props = { class: "icon-button mute", "aria-keyshortcuts": "S", onclick: toggleMute };
  const button = h("button", props);
  const draw = () => {
    const { muted } = volume();
    button.title = button.ariaLabel = t(muted ? "sound-unmute" : "sound-mute");
    fill(button, muted ? icon("muted") : icon("sound"));
  };
  onVolume(draw);
  onLanguage(draw);
  draw();
  return button;
}

/** @param {() => void} sample Lets the level of the effects be heard. */
export function soundSettings(sample) {
  /** @type {(part: "effects" | "music", onchange?: () => void) => HTMLInputElement} */
  const slider = (part, onchange) => {
    const oninput = () => setVolume({ [part]: input.valueAsNumber, muted: false });
    const input = h("input", { type: "range", name: part, step: 5, oninput, onchange });
    return input;
  };
  const [effects, music] = [slider("effects", sample), slider("music")];
  const option = { type: "checkbox", name: "muted", value: "true", checked: false };
  const mute = chip(option, toggleMute, icon("muted"), t("sound-mute"));
  const controls = h(
    "div",
    { class: "sound-settings" },
    h("label", null, t("sound-effects"), effects),
    h("label", null, t("sound-music"), music),
    mute,
  );
  const draw = () => {
    const now = volume();
    effects.valueAsNumber = now.effects;
    music.valueAsNumber = now.music;
    /** @type {HTMLInputElement} */ (mute.control).checked = now.muted;
  };
  const stop = onVolume(() => (controls.isConnected ? draw() : stop()));
  draw();
  return group(t("sound-title"), controls);
}
