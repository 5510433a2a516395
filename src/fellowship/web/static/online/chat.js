// The table's chat.

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { language, onLanguage, t } from "../lib/words.js";

const LINE_LENGTH = 500;

/** @param {import("../lib/connection.js").Connection} connection */
export function chatPanel(connection) {
  const lines = h("div", { class: "chat-lines", role: "log", tabindex: 0 });
  const input = h("input", { maxlength: LINE_LENGTH, autocomplete: "off", enterkeyhint: "send" });
  const send = h("button", { class: "button" }, icon("next"));
  const scroll = () => lines.scrollTo(0, lines.scrollHeight);

  /** @param {import("../lib/connection.js").ChatLine} line */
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
    scroll();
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
    scroll();
  });
  onLanguage(draw);
  new ResizeObserver(scroll).observe(lines); // as when its tab is opened
  draw();
  return h(
    "div",
    { class: "chat" },
    lines,
    h("form", { class: "chat-form", onsubmit }, input, send),
  );
}
