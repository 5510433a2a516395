// The game screen's ways into the reference: every explanation, the prompt, the toolbar and a key.

import { icon } from "../art/icons.js";
import { addStyles, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {State} from "../game/types.js" */

/**
 * What is being decided: the action in hand, the roll, or else the prompt's question.
 * @param {State} state
 */
const decision = ({ action, game }) =>
  action?.verb ?? game.position.roll?.kind ?? game.view.prompt?.kind ?? "winning";

/** @param {Screen} screen */
export function install({ store, explainer, slots }) {
  /** @param {string} [subject] */
  const open = (subject = decision(store.state)) =>
    attempt(async () => {
      explainer.hide();
      const { openReference } = await import("./dialog.js");
      await openReference(subject, store.state.box);
    });
  /** @type {(look: string, label: string) => HTMLElement} */
  const bookButton = (look, label) =>
    h(
      "button",
      { class: look, "aria-label": label, title: label, "data-key": look, onclick: () => open() },
      icon("book"),
    );

  explainer.link = (kind, id) => {
    if (kind === "prompt") return bookButton("prompt-rule", t("reference-prompt"));
    // The Nazgûl of a die is not the Nazgûl on the map.
    const subject = kind === "face" && id === "nazgul" ? "battle" : id;
    return h(
      "button",
      { class: "button quiet rule-link", "data-subject": subject, onclick: () => open(subject) },
      icon("book"),
      t("reference-more"),
      h("kbd", { "aria-hidden": true }, "R"),
    );
  };

  let button = slots.toolbar.appendChild(bookButton("icon-button", t("reference-title")));
  store.subscribe(() => {
    const former = button;
    button = bookButton("icon-button", t("reference-title"));
    former.replaceWith(button);
  }, ["box"]);

  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (key.toLowerCase() !== "r" || ctrlKey || metaKey || altKey) return;
    if (!(target instanceof Element) || target.closest("input, textarea, select, dialog")) return;
    const explained = document.querySelector(".tip .rule-link")?.getAttribute("data-subject");
    open(explained ?? target.closest("[data-term]")?.getAttribute("data-term")?.split(":")[1]);
  });

  addStyles("reference/reference.css");
  store.set({ picks: [...store.state.picks] }); // the prompt was drawn before it had its link
}
