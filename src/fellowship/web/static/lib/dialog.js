// Modal dialogs and passing notices, the same on every page.

import { icon } from "../art/icons.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

const TOAST_MS = 5000;
const DOUBLE_CLICK_MS = 400;
let opened = 0;

/**
 * Show a modal dialog. It leaves the page once closed, by Escape and a click outside too.
 * @param {{title: Child, class?: string}} options
 * @param {...Child} body
 */
export function openDialog({ title, class: name }, ...body) {
  const id = `dialog-title-${++opened}`;
  const shownAt = performance.now();
  const shut = () => dialog.close();
  const closing = { type: "button", "aria-label": t("page-close"), onclick: shut };
  const dialog = h(
    "dialog",
    { class: ["dialog", name], "aria-labelledby": id, onclose: () => dialog.remove() },
    h("h2", { id }, title),
    ...body,
    h("button", { class: "icon-button dialog-close", ...closing }, icon("close")),
  );
  dialog.addEventListener("pointerdown", ({ target, timeStamp, clientX: x, clientY: y }) => {
    if (timeStamp - shownAt < DOUBLE_CLICK_MS) return; // the rest of the click that opened it
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) shut();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something. The safe answer has the focus.
 * @param {{title: string, text?: Child, yes: string, no: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmFirst({ title, text, yes, no, danger }) {
  const dialog = openDialog(
    { title, class: "confirm" },
    text && h("p", null, text),
    h(
      "form",
      { method: "dialog", class: "dialog-actions" },
      h("button", { class: "button", value: "no", autofocus: true }, no),
      h("button", { class: ["button", danger ? "danger" : "primary"], value: "yes" }, yes),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A short notice that goes away by itself.
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function toast(text, kind = "info") {
  const stack =
    document.querySelector(".toasts") ?? document.body.appendChild(h("div", { class: "toasts" }));
  const notice = stack.appendChild(h("p", { class: ["toast", kind], role: "alert" }, text));
  setTimeout(() => notice.remove(), TOAST_MS);
}
