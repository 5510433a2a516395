// Small controls, the same on every page.

import { icon } from "../art/icons.js";
import { ApiError } from "./api.js";
import { openDialog, toast } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {import("payloads").Longest["name"]} */
export const NAME_LENGTH = 40;

/**
 * Do something that the server may refuse, and show its reason if it does.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!dialog) return toast(error.message, "error");
    // A toast would lie behind the dialog.
    dialog.querySelector(":scope > .error-text")?.remove();
    dialog.firstElementChild?.after(h("p", { class: "error-text", role: "alert" }, error.message));
  }
}

/**
 * A listener that ignores its event while the last one is being answered, as in a double click.
 * @param {() => Promise<unknown>} action
 */
export function oneAtATime(action) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await attempt(action);
    busy = false;
  };
}

/**
 * One option of a radio group, or with the `type` a check box.
 * @param {{name: string, value: string | number, checked: boolean, disabled?: boolean,
 *   type?: string}} option
 * @param {() => void} onchange
 * @param {...Child} label
 */
export function chip(option, onchange, ...label) {
  const key = `${option.name}:${option.value}`;
  const input = h("input", { type: "radio", ...option, "data-key": key, onchange });
  return h("label", { class: "chip" }, input, ...label);
}

/**
 * @param {string} legend
 * @param {...Child} controls
 */
export function group(legend, ...controls) {
  return h("fieldset", null, h("legend", { class: "eyebrow" }, legend), ...controls);
}

/**
 * @param {string} legend
 * @param {...Child} chips
 */
export function chipRow(legend, ...chips) {
  return group(legend, h("div", { class: "chips" }, ...chips));
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [more] props
 */
export function iconButton(picture, label, onclick, more) {
  const props = { type: "button", title: label, "aria-label": label, "data-key": picture, onclick };
  return h("button", { class: "icon-button", ...props, ...more }, icon(picture));
}

/**
 * Ask for a line of text in a dialog, which stays open until `save` has accepted it.
 * @param {{title: string, label: string, value: string, longest: number, yes: string}} question
 * @param {(text: string) => Promise<unknown>} save
 */
export function askText({ title, label, value, longest, yes }, save) {
  const input = h("input", { value, maxlength: longest, required: true, autofocus: true });
  const onsubmit = oneAtATime(async () => {
    await save(input.value.trim());
    dialog.close();
  });
  const dialog = openDialog(
    { title },
    h(
      "form",
      { class: "field", onsubmit },
      h("label", { class: "field" }, label, input),
      h("div", { class: "dialog-actions" }, h("button", { class: "button primary" }, yes)),
    ),
  );
  input.select();
}

/**
 * A link to pass on, with a button that copies it.
 * @param {string} label
 * @param {string} url
 */
export function linkField(label, url) {
  const input = h("input", { value: url, readonly: true, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  return h("div", { class: "link-field" }, input, copyButton(input));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyButton(field, label = t("home-copy")) {
  const said = h("span", { "aria-live": "polite" }, label);
  const onclick = () => {
    field.select();
    // Not navigator.clipboard, which browsers withhold on a home network's plain http.
    if (document.execCommand("copy")) said.textContent = t("home-copied");
  };
  const props = { class: "button", type: "button", "data-key": "copy", onclick };
  return h("button", props, icon("link"), said);
}
