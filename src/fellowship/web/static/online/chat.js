// The table's chat.

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { language, onLanguage, t } from "../lib/words.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */

/** @type {import("payloads").Longest["chat"]} */
const LINE_LENGTH = 500;
/** With a game's id: when the last line was said that this browser has shown. */
const READ = "fellowship.chat.read.";

/**
 * What others have said that this browser has not shown, on this visit or an earlier one.
 * @param {Connection} connection
 */
export function unread({ id, chat, state }) {
  const read = Number(localStorage.getItem(READ + id));
  return chat.filter(({ at, member }) => at > read && member !== state?.you.member);
}

/**
 * @param {Connection} connection
 * @param {() => void} [onRead] called whenever the lines have been in view
 */
export function chatPanel(connection, onRead) {
  const lines = h("div", { class: "chat-lines", role: "log", tabindex: 0 });
  const input = h("input", { maxlength: LINE_LENGTH, autocomplete: "off", enterkeyhint: "send" });
  const send = h("button", { class: "button" }, icon("next"));

  function showLatest() {
    lines.scrollTo(0, lines.scrollHeight);
    const last = connection.chat.at(-1);
    if (!last || document.hidden || !lines.offsetHeight) return;
    localStorage.setItem(READ + connection.id, String(last.at));
    onRead?.();
  }

  /** @param {import("payloads").ChatLine} line */
  function said({ member, name, text, at }) {
    const time = new Date(at * 1000).toLocaleTimeString(language(), { timeStyle: "short" });
    return h(
      "p",
      { class: ["chat-line", member === connection.state?.you.member && "mine"] },
      h("strong", null, name),
      h("time", null, time),
      h("span", null, text),
    );
  }

  function draw() {
    lines.ariaLabel = t("online-chat");
    lines.dataset.empty = t("online-chat-empty");
    input.ariaLabel = input.placeholder = t("online-chat-write");
    send.ariaLabel = t("online-chat-send");
    fill(lines, connection.chat.map(said));
    showLatest();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    attempt(() =>
      connection.send("POST", "/chat", { text }).catch((error) => {
        input.value ||= text;
        throw error;
      }),
    );
  }

  connection.on("chat", ({ lines: fresh, backlog }) => {
    if (backlog) return draw();
    lines.append(...fresh.map(said));
    showLatest();
  });
  onLanguage(draw);
  new ResizeObserver(showLatest).observe(lines); // as when its tab is opened
  document.addEventListener("visibilitychange", showLatest);
  draw();
  return h(
    "div",
    { class: "chat" },
    lines,
    h("form", { class: "chat-form", onsubmit }, input, send),
  );
}
