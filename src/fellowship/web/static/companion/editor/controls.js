// The editor's controls. Each changes the draft through the form, which then draws itself again.

import { icon } from "../../art/icons.js";
import { cardIcon } from "../../game/parts/cards.js";
import { h } from "../../lib/dom.js";
import { chip, group } from "../../lib/forms.js";
import { language, name, t } from "../../lib/words.js";
import { cardPicker } from "../card-picker.js";
import { heapOf } from "../position.js";
import { lift } from "./draft.js";

/** @import {Form} from "./editor.js" */

/** @param {string[]} ids */
export const byName = (ids) => ids.toSorted((a, b) => name(a).localeCompare(name(b), language()));

/**
 * @param {Form} form
 * @param {{key: string, picture: string, label: string, value: number, least?: number, most?: number}} figure
 * @param {(value: number) => void} set
 */
export function stepper(form, { key, picture, label, value, least = 0, most = 99 }, set) {
  /** @type {(way: "minus" | "plus", next: number) => HTMLElement} */
  const button = (way, next) => {
    const beyond = next < least || next > most;
    const onclick = () => beyond || form.change(() => set(next));
    const props = {
      "aria-label": t(`companion-${way}`, { label }),
      "aria-disabled": beyond,
      onclick,
    };
    return h(
      "button",
      { class: "icon-button", type: "button", "data-key": `${key} ${way}`, ...props },
      icon(way),
    );
  };
  return h(
    "div",
    { class: ["stepper-row", !value && "none"] },
    icon(picture),
    h("span", null, label),
    button("minus", value - 1),
    h("b", null, value),
    button("plus", value + 1),
  );
}

/**
 * A stepper for one entry of a table of counts, which holds no zeros.
 * @param {Form} form
 * @param {{key: string, picture: string, label?: string}} figure
 * @param {Record<string, number>} counts
 * @param {string} id
 */
export function counter(form, { key, picture, label = name(picture) }, counts, id) {
  const most = form.bounds.pieces[picture];
  return stepper(form, { key, picture, label, most, value: counts[id] ?? 0 }, (value) => {
    if (value) counts[id] = value;
    else delete counts[id];
  });
}

/**
 * @param {Form} form
 * @param {{key: string, label: string, value: string, options: [value: string, label: string][]}} menu
 * @param {(value: string) => void} set
 */
export function menu(form, { key, label, value, options }, set) {
  const select = h(
    "select",
    { "aria-label": label, "data-key": key, onchange: () => form.change(() => set(select.value)) },
    options.map(([id, text]) => h("option", { value: id, selected: id === value }, text)),
  );
  return select;
}

/** @type {(ids: string[]) => [value: string, label: string][]} */
export const named = (ids) => byName(ids).map((id) => [id, name(id)]);

/**
 * @param {Form} form
 * @param {{key: string, label: string, value: string, options: [value: string, label: string][]}} choice
 * @param {(value: string) => void} set
 */
export function oneOf(form, { key, label, value, options }, set) {
  const chips = options.map(([id, text]) =>
    chip({ name: key, value: id, checked: id === value }, () => form.change(() => set(id)), text),
  );
  return group(label, h("div", { class: "chips" }, chips));
}

/**
 * Cards that lie together. One that is added comes from wherever it was.
 * @param {Form} form
 * @param {{key: string, label: string, kinds: string[], cards: string[]}} heap
 * @param {() => string[]} target The list that takes a card.
 */
export function cardHeap(form, { key, label, kinds, cards }, target) {
  const { draft, box } = form;
  const tags = cards.map((card) => {
    const onclick = () => form.change(() => lift(draft, card));
    const props = {
      "aria-label": t("companion-remove-card", { card }),
      "data-key": `remove ${card}`,
      onclick,
    };
    return h(
      "button",
      { class: "button", type: "button", ...props },
      cardIcon(card, box),
      name(card),
      icon("close"),
    );
  });
  const open = form.adding === key;
  const onclick = () => form.change(() => Object.assign(form, { adding: open ? null : key }));
  const toggle = {
    class: "button quiet",
    type: "button",
    "aria-expanded": open,
    "data-key": `add ${key}`,
    onclick,
  };
  /** @param {string} card */
  const onpick = (card) =>
    form.change(() => {
      lift(draft, card);
      target().push(card);
    });
  return group(
    label,
    h(
      "div",
      { class: "chips" },
      tags,
      h(
        "button",
        toggle,
        icon(open ? "check" : "plus"),
        t(open ? "companion-done" : "companion-add-card"),
      ),
    ),
    open && cardPicker({ box, kinds, expected: (card) => !heapOf(draft, card), onpick }),
  );
}
