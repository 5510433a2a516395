// The dice on the map: they tumble in, lie there, and are tapped to be altered.

import { dieFace, icon } from "../../art/icons.js";
import { fill, find, h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { question } from "../choices.js";
import { symbols } from "../parts/bits.js";
import { moveButton } from "../prompt/picker.js";
import { isLastThrow } from "../story.js";

/** @import {Screen} from "../screen.js" */
/** @import {Move} from "payloads" */
/** @import {Dice} from "../types.js" */

/** @typedef {{face: string | null, element: HTMLElement}} Slot */

const MENU_GAP = 8;

/**
 * @param {string} face The one that comes up.
 * @param {string[][]} dice Every die of the box, for the other five.
 */
function cube(face, dice) {
  const all = dice.find((faces) => faces.includes(face)) ?? [];
  const sides = [face, ...all.toSpliced(all.indexOf(face), 1)];
  return h(
    "span",
    { class: "cube" },
    sides.map((side) => h("i", null, dieFace(side))),
  );
}

export class DiceOnMap {
  element = h("div", { class: "thrown", hidden: true });
  #title = h("p", { class: "thrown-title", "aria-hidden": true });
  #row = h("div", { class: "thrown-dice" });
  #ways = h("p", { class: "thrown-ways", "aria-hidden": true });
  #menu = h("div", { class: "die-menu moves", popover: "auto" });
  /** @type {Slot[]} Each die keeps its place, though the game sorts them. */
  #slots = [];
  /** @type {Slot | null} Of dice that show the same, this is the one to go. */
  #tapped = null;
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.element.append(this.#title, this.#row, this.#ways, this.#menu);
    // The browser closes the menu, unless the screen's own Escape gets there first.
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#menu.matches(":popover-open")) event.stopPropagation();
    });
  }

  /** @param {Dice | null} roll */
  show(roll) {
    if (!roll && this.element.hidden) return;
    const { state } = this.#screen.store;
    // Someone who plays by keyboard is never left with the focus nowhere.
    if (this.element.contains(document.activeElement)) find("game-prompt").focus();
    this.#menu.togglePopover(false);
    this.#menu.replaceChildren();
    this.element.hidden = !roll;
    const begins = roll?.dice && !roll.faces.length;
    if (!roll || begins) this.#slots = [];
    if (!roll) return this.#row.replaceChildren();
    const rolling = Boolean(state.story);
    const moves = question(state).moves.filter((move) => move.fields.face);
    this.element.dataset.roll = roll.kind;
    this.element.classList.toggle("last", isLastThrow(roll));
    this.element.classList.toggle("lying", !rolling);
    this.#title.textContent = isLastThrow(roll)
      ? t("page-stage-last-throw")
      : `${name(roll.kind)} · ${name(roll.location)}`;
    this.#lay(roll, rolling);
    for (const slot of this.#slots) this.#offer(slot, moves);
    const ways = new Map(moves.map((move) => [move.verb, move.cost]));
    fill(
      this.#ways,
      ways.size > 0 && h("b", null, t("page-stage-tap-a-die")),
      [...ways].map(([verb, cost]) => h("span", null, name(verb), symbols(cost))),
    );
  }

  /**
   * @param {Dice} roll
   * @param {boolean} rolling Whether places are kept for dice to come.
   */
  #lay({ faces, dice = 0 }, rolling) {
    const fresh = [...faces];
    const others = this.#slots.filter((slot) => slot !== this.#tapped);
    for (const slot of [...others, ...this.#slots.filter((slot) => slot === this.#tapped)]) {
      const index = fresh.indexOf(slot.face ?? "");
      if (index >= 0) fresh.splice(index, 1);
      else this.#turn(slot, null, false);
    }
    while (this.#slots.length < Math.max(faces.length, dice))
      this.#slots.push({ face: null, element: h("div", { class: "thrown-die" }) });
    const empty = this.#slots.filter((slot) => !slot.face);
    for (const [index, face] of fresh.entries()) this.#turn(empty[index], face, rolling);
    if (!rolling) {
      this.#slots = this.#slots.filter((slot) => slot.face);
      for (const { element } of this.#slots) element.classList.remove("tumbling");
    }
    // A die that is put back into the page would tumble again.
    const elements = this.#slots.map((slot) => slot.element);
    for (const child of [...this.#row.children])
      if (!elements.some((element) => element === child)) child.remove();
    this.#row.append(...elements.filter((element) => !element.isConnected));
    this.element.style.setProperty("--dice", String(elements.length));
  }

  /** @type {(slot: Slot, face: string | null, thrown: boolean) => void} */
  #turn(slot, face, thrown) {
    const dice = Object.values(this.#screen.store.state.box.dice);
    slot.face = face;
    slot.element.classList.toggle("tumbling", thrown);
    if (face) slot.element.dataset.term = `face:${face}`;
    else delete slot.element.dataset.term;
    fill(
      slot.element,
      face && [cube(face, dice), h("span", { class: "die-name", "aria-hidden": true })],
    );
  }

  /** @type {(slot: Slot, moves: Move[]) => void} */
  #offer(slot, moves) {
    const { face, element } = slot;
    if (!face) return;
    find(".die-name", element).textContent = name(face);
    element.querySelector("button")?.remove();
    const ways = moves.filter((move) => move.fields.face === face);
    if (!ways.length) return;
    const [only] = ways.length === 1 ? ways : [];
    const props = {
      "data-key": `die:${face}`,
      "aria-label": only?.label ?? t("page-stage-alter", { face: name(face) }),
      "aria-haspopup": only ? null : true,
      onclick: () => {
        this.#tapped = slot;
        if (only) this.#screen.choose(only, true);
        else this.#ask(ways, element);
      },
    };
    element.append(h("button", props, icon("undo")));
  }

  /** @type {(ways: Move[], die: HTMLElement) => void} */
  #ask(ways, die) {
    const menu = this.#menu;
    fill(
      menu,
      ways.map((move) => moveButton(move, this.#screen, { named: true, brief: true })),
    );
    menu.togglePopover(true);
    const { left, width, top, bottom } = die.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = menu;
    const x = Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - MENU_GAP);
    const below = bottom + offsetHeight + MENU_GAP < innerHeight;
    menu.style.left = `${Math.max(MENU_GAP, x)}px`;
    menu.style.top = `${Math.max(MENU_GAP, below ? bottom : top - offsetHeight - MENU_GAP)}px`;
    find("button", menu).focus();
  }
}
