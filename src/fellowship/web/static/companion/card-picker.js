// Naming a real card in two or three taps, by what is largest on its face.

import { icon } from "../art/icons.js";
import { cardIcon } from "../game/parts/cards.js";
import { fill, h } from "../lib/dom.js";
import { language, name, t } from "../lib/words.js";

/** @import {Box, Card} from "payloads" */

/** @typedef {{id: string, label: string, note?: string, picture?: () => Element, last?: boolean}} Tap */

export const PLAYER_CARDS = ["region", "event", "darkening"];
export const SHADOW_CARDS = ["shadow", "special"];

/** @type {(colour: string) => () => Element} */
const swatch = (colour) => () => h("span", { class: "swatch", style: { "--swatch": colour } });

/** @type {(id: string, picture?: () => Element) => Tap} */
const named = (id, picture) => ({ id, label: name(id), picture });

/** @type {(id: string, picture: string) => Tap} */
const family = (id, picture) => ({
  id,
  label: t(`companion-family-${id}`),
  picture: () => icon(picture),
  last: true,
});

/** @type {Record<string, string>} */
const ORDER_PICTURES = { eye: "eye", hunt: "search", deploy: "nazgul" };

/**
 * The taps that lead to a card.
 * @param {string} id
 * @param {Box} box
 * @returns {Tap[]}
 */
function tapsTo(id, box) {
  const { kind, region, symbol, location, line } = /** @type {Required<Card>} */ (box.cards[id]);
  const itself = named(id, () => cardIcon(id, box));
  switch (kind) {
    case "region":
      return [
        named(region, swatch(box.layout.regions[region].tint)),
        named(symbol, () => icon(symbol)),
      ];
    case "event":
      return [family("event", "card"), itself];
    case "darkening":
      return [family("darkening", "skies_darken"), named(location)];
    case "special":
      return [family("special", "eye"), itself];
    case "shadow": {
      const [colour, order] = id.split("_").slice(-2);
      const note = t("companion-line-to", { end: box.board.lines[line].at(-1) });
      return [
        named(location),
        { ...named(colour, swatch(`var(--line-${colour})`)), note },
        named(order, () => icon(ORDER_PICTURES[order])),
      ];
    }
    default:
      return [itself];
  }
}

/**
 * @param {object} options
 * @param {Box} options.box
 * @param {string[]} options.kinds The kinds of card that are offered.
 * @param {(card: string) => boolean} options.expected The others look faint, but can be picked.
 * @param {(card: string) => unknown} options.onpick
 */
export function cardPicker({ box, kinds, expected, onpick }) {
  const element = h("div", { class: "card-picker", tabindex: -1 });
  const all = Object.keys(box.cards)
    .filter((card) => kinds.includes(box.cards[card].kind))
    .map((card) => ({ card, taps: tapsTo(card, box) }));

  /** @param {Tap[]} trail */
  function show(trail) {
    const left = all.filter(({ taps }) => trail.every(({ id }, i) => taps[i].id === id));
    const next = new Map(left.map(({ taps }) => [taps[trail.length].id, taps[trail.length]]));
    const options = [...next.values()].map((tap) => ({
      tap,
      cards: left.filter(({ taps }) => taps[trail.length].id === tap.id),
    }));
    options.sort(
      (a, b) => +!!a.tap.last - +!!b.tap.last || a.tap.label.localeCompare(b.tap.label, language()),
    );
    const buttons = options.map(({ cards, tap }) => {
      const [{ card, taps }] = cards;
      const onclick = () => {
        if (taps.length > trail.length + 1) return show([...trail, tap]);
        show([]);
        onpick(card);
      };
      return tapButton(
        tap,
        onclick,
        cards.some(({ card }) => expected(card)),
      );
    });
    const focused = element.contains(document.activeElement);
    const back = {
      class: "button quiet trail",
      type: "button",
      onclick: () => show(trail.slice(0, -1)),
    };
    fill(
      element,
      trail.length > 0 &&
        h(
          "button",
          back,
          icon("back"),
          h("span", { class: "visually-hidden" }, t("companion-back")),
          trail.map(({ label }) => label).join(" · "),
        ),
      h("div", { class: "taps", "data-count": buttons.length }, buttons),
    );
    if (focused) element.focus({ preventScroll: true });
  }

  show([]);
  return element;
}

/** @type {(tap: Tap, onclick: () => unknown, expected?: boolean) => HTMLElement} */
export function tapButton({ id, label, note, picture }, onclick, expected = true) {
  return h(
    "button",
    { class: ["button tap", !expected && "unexpected"], type: "button", "data-tap": id, onclick },
    picture?.(),
    h("span", null, label, note && h("small", null, note)),
    !expected && h("span", { class: "visually-hidden" }, t("companion-unexpected")),
  );
}
