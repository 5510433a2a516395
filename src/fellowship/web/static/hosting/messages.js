// Where a table's group is told that someone is wanted. Only the server's owner can change it.

import { icon } from "../art/icons.js";
import { gameApi } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { language, t } from "../lib/words.js";

/** @import {Directing, Messages} from "payloads" */

addStyles("hosting/hosting.css");

const EXAMPLES = {
  Discord: "https://discord.com/api/webhooks/…",
  Slack: "https://hooks.slack.com/services/…",
  ntfy: "https://ntfy.sh/…",
};

/** @param {Messages} messages */
function standing({ service, failing }) {
  return [
    service && h("p", null, t("hosting-messages-on", { service })),
    failing && h("p", { class: "error-text" }, t("hosting-messages-failing")),
  ];
}

/**
 * Says where the messages go, and leads the owner to change that.
 * @param {string} id the game's
 * @param {boolean} owner
 */
export async function messagesNote(id, owner) {
  const note = h("div", { class: "hosting" });
  const draw = (/** @type {Messages} */ messages) =>
    fill(note, standing(messages), owner && button);
  const onclick = oneAtATime(async () =>
    openMessages(id, await gameApi(id, "GET", "/messages"), draw),
  );
  const props = { class: "button", "data-key": "messages", onclick };
  const button = h("button", props, icon("chat"), t("hosting-messages"));
  draw(await gameApi(id, "GET", "/messages"));
  return note;
}

/**
 * @param {string} id
 * @param {Messages} atFirst
 * @param {(messages: Messages) => void} changed
 */
function openMessages(id, atFirst, changed) {
  const panel = h("div", { class: "hosting" });
  const progress = h("p", { role: "status" });
  /**
   * @param {() => Promise<Messages>} ask
   * @param {string} done what to say afterwards
   */
  const asking = (ask, done) =>
    oneAtATime(async () => {
      dialog.querySelector(":scope > .error-text")?.remove();
      progress.textContent = t("hosting-working");
      const messages = await ask().finally(() => progress.replaceChildren());
      draw(messages);
      changed(messages);
      /** @type {HTMLElement | null} */ (panel.querySelector("button, input"))?.focus();
      progress.textContent = t(done);
    });
  const test = asking(() => gameApi(id, "POST", "/messages/test"), "hosting-tested");
  const stop = asking(() => gameApi(id, "DELETE", "/messages"), "hosting-stopped");

  /** @param {Messages} messages */
  function draw(messages) {
    const { installed, service } = messages;
    fill(
      panel,
      service ? standing(messages) : h("p", null, t("hosting-messages-what")),
      service &&
        h(
          "div",
          { class: "chips" },
          h("button", { class: "button", "data-key": "test", onclick: test }, t("hosting-test")),
          h("button", { class: "button", "data-key": "stop", onclick: stop }, t("hosting-stop")),
        ),
      !installed && h("p", { class: "caution" }, t("server-no-apprise")),
      installed &&
        (service ? h("details", null, h("summary", null, t("hosting-replace")), form()) : form()),
    );
  }

  function form() {
    const secret = { type: "password", autocomplete: "off", required: true, maxlength: 2000 };
    const input = h("input", { ...secret, "data-key": "address" });
    const lang = /** @type {Directing["lang"]} */ (language());
    const save = () => gameApi(id, "PUT", "/messages", { address: input.value, lang });
    return h(
      "form",
      { class: "hosting", onsubmit: asking(save, "hosting-saved") },
      h("label", { class: "field" }, t("hosting-address"), input),
      h(
        "dl",
        { class: "soft" },
        Object.entries(EXAMPLES).map(([name, like]) => [h("dt", null, name), h("dd", null, like)]),
      ),
      h("p", { class: "soft" }, t("hosting-secret")),
      h("button", { class: "button primary", "data-key": "save" }, t("hosting-save")),
    );
  }

  draw(atFirst);
  const whole = h("div", { class: "hosting" }, panel, progress);
  const dialog = openDialog({ title: t("hosting-messages") }, whole);
}
