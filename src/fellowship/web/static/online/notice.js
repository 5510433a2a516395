// Telling a player that they are wanted: the tab's title, and by choice a chime and a notification.

import { h } from "../lib/dom.js";
import { onLanguage, t } from "../lib/words.js";
import { chime } from "../sound/index.js";
import { isAsked } from "./requests.js";

const SOUND = "fellowship.notice.sound";
const POPUP = "fellowship.notice.popup";

/** @param {string} setting */
const isOn = (setting) => localStorage.getItem(setting) === "true";

/**
 * The message that calls this player, if one does.
 * @param {import("payloads").State} state
 */
function summons(state) {
  if (isAsked(state)) return "online-notice-asked";
  const seat = state.view?.prompt?.seat;
  return typeof seat === "number" && state.you.seats.includes(seat) ? "online-notice-turn" : null;
}

/** @param {import("../lib/connection.js").Connection} connection */
export function installNotice(connection) {
  let called = connection.state && summons(connection.state);
  /** @type {Notification | undefined} */
  let popup;
  const retitle = () => {
    document.title = called ? `● ${t(called)} · Fellowship` : "Fellowship";
  };
  connection.on("state", ({ state, previous }) => {
    const before = called;
    called = summons(state);
    retitle();
    if (called === before) return;
    popup?.close();
    if (!called || !previous) return;
    if (isOn(SOUND)) chime();
    if (isOn(POPUP) && canNotify() && !document.hasFocus()) {
      popup = new Notification(t(called), {
        body: state.table.title || "Fellowship",
        tag: state.id,
      });
      popup.onclick = () => window.focus();
    }
  });
  onLanguage(retitle);
  retitle();
}

function canNotify() {
  return "Notification" in window && Notification.permission === "granted";
}

export function noticeSettings() {
  const refusal = h("p", { class: "error-text", role: "status" });
  const askToNotify = async () => {
    if ("Notification" in window) await Notification.requestPermission();
    refusal.textContent = canNotify() ? "" : t("online-popup-refused");
    return canNotify();
  };
  /**
   * @param {string} setting
   * @param {string} label
   * @param {() => boolean | Promise<boolean>} enable
   */
  const option = (setting, label, enable) => {
    const box = h("input", { type: "checkbox", checked: isOn(setting), "data-key": setting });
    box.addEventListener("change", async () => {
      box.checked = box.checked && (await enable());
      localStorage.setItem(setting, String(box.checked));
    });
    return h("label", { class: "check" }, box, t(label));
  };
  const sample = () => {
    chime();
    return true;
  };
  return [
    option(SOUND, "online-sound", sample),
    option(POPUP, "online-popup", askToNotify),
    refusal,
  ];
}
