// Language, the pace of the telling, and when the game stops for any-time plays.

import { icon } from "../../art/icons.js";
import { downloadGame } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { attempt, chip, chipRow } from "../../lib/forms.js";
import { LANGUAGES, language, setLanguage, t } from "../../lib/words.js";
import { PACES, pace, setPace } from "../pace.js";

/** @import {Screen} from "../screen.js" */

/** @type {import("payloads").You["stop"][]} */
const STOPS = ["always", "danger", "never"];

/**
 * @template {string} T
 * @param {string} name
 * @param {T[]} values
 * @param {T} current
 * @param {(value: T) => unknown} set
 */
function setting(name, values, current, set) {
  const chips = values.map((value) =>
    chip({ name, value, checked: value === current }, () => set(value), t(`page-${name}.${value}`)),
  );
  return chipRow(t(`page-${name}`), chips);
}

/** @param {Screen} screen */
export function openSettings(screen) {
  const { id, you } = screen.store.state.game;
  /** @param {string} chosen */
  const speak = async (chosen) => {
    await setLanguage(chosen);
    dialog.close();
    openSettings(screen);
  };
  const dialog = openDialog(
    { title: t("page-settings"), class: "settings" },
    setting("language", LANGUAGES, language(), (chosen) => attempt(() => speak(chosen))),
    setting("pace", Object.keys(PACES), pace(), setPace),
    h(
      "div",
      { class: "field" },
      setting("stop", STOPS, you.stop, (stop) =>
        attempt(() => screen.connection.send("PATCH", "/me", { stop })),
      ),
      h("p", { class: "soft" }, t("page-stop.note")),
    ),
    ...screen.settings.map((part) => part()),
    h(
      "div",
      { class: "dialog-actions" },
      h(
        "button",
        { class: "button", onclick: () => attempt(() => downloadGame(id)) },
        icon("download"),
        t("page-export"),
      ),
      h("a", { class: "button", href: "/" }, icon("home"), t("page-home")),
    ),
  );
}
