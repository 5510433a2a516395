// Cards' faces: small for a hand, and whole with their text.

import { hasIcon, icon } from "../../art/icons.js";
import { picture } from "../../art/pictures.js";
import { h } from "../../lib/dom.js";
import { name } from "../../lib/words.js";

/** @import {Box, Position} from "payloads" */

/** @type {Record<string, string>} */
const PICTURES = {
  darkening: "skies_darken",
  shadow: "shadow",
  special: "eye",
  objective: "objective",
  event: "event",
};

/**
 * The box with its cards as they are played by so many players.
 * @type {(box: Box, position: Position) => Box}
 */
export function boxFor(box, { players }) {
  if (players.length > 1) return box;
  const cards = Object.entries(box.cards).map(([id, card]) => [
    id,
    { ...card, text: card.solo_text ?? card.text },
  ]);
  return { ...box, cards: Object.fromEntries(cards) };
}

/** @type {(id: string, box: Box) => SVGElement} */
export function cardIcon(id, { cards }) {
  const { kind, symbol } = cards[id];
  return icon(symbol ?? (hasIcon(id) ? id : (PICTURES[kind] ?? id)));
}

/** @type {(id: string, box: Box) => HTMLElement | false} */
function cardPicture(id, { cards }) {
  const { kind } = cards[id];
  return (kind === "character" || kind === "event") && picture(id, kind);
}

/**
 * A character's portrait, with the emblem that stands for them on the map.
 * @param {string} id
 */
export const portrait = (id) =>
  h("span", { class: "portrait" }, picture(id, "character"), icon(id));

/**
 * The attributes by which a card explains itself and lights up its part of the map.
 * @param {string} id
 * @param {Box} box
 */
export function aboutCard(id, { cards }) {
  const { region, location, line } = cards[id];
  return { "data-term": `card:${id}`, "data-places": region ?? location, "data-line": line };
}

/** @type {(id: string, box: Box) => Record<string, string>} */
function tint(id, { cards, layout }) {
  const { region, line } = cards[id];
  if (region) return { "--tint": layout.regions[region].tint };
  return line ? { "--tint": `var(--line-${line.split("_").at(-1)})` } : {};
}

/**
 * @param {string} id
 * @param {Box} box
 * @param {Record<string, unknown>} [props] With an `onclick` it is a button.
 */
export function smallCard(id, box, { class: look, ...props } = {}) {
  const { kind, region, title } = box.cards[id];
  return h(
    props.onclick ? "button" : "span",
    {
      class: ["card small", kind, look],
      style: tint(id, box),
      role: props.onclick ? null : "img",
      "aria-label": name(id),
      "data-card": id,
      ...aboutCard(id, box),
      ...props,
    },
    h("span", { class: "card-picture" }, cardPicture(id, box) || cardIcon(id, box)),
    h("span", { class: "card-name" }, region ? name(region) : title),
  );
}

/**
 * @param {string} id
 * @param {Box} box
 * @param {string | null} [half] The half of a shadow card that applies.
 */
export function wholeCard(id, box, half = null) {
  const { kind, title, text } = box.cards[id];
  // A shadow card's first paragraph is its advance; the reinforcement and its order follow.
  /** @param {number} index */
  const look = (index) =>
    half && kind === "shadow" && ((index ? "reinforce" : "advance") === half ? "applies" : "idle");
  return h(
    "article",
    { class: ["card whole", kind], style: tint(id, box) },
    cardPicture(id, box),
    h("header", null, cardIcon(id, box), h("h3", null, title)),
    text.map(([heading, sentences], index) =>
      h("p", { class: look(index) }, heading && [h("strong", null, heading), " "], sentences),
    ),
  );
}

/**
 * A card as a line of text, for lists.
 * @param {string} id
 * @param {Box} box
 */
export function cardTag(id, box) {
  const { kind, region, title } = box.cards[id];
  return h(
    "li",
    {
      class: ["card-tag", kind],
      style: tint(id, box),
      "aria-label": name(id),
      ...aboutCard(id, box),
    },
    cardIcon(id, box),
    region ? name(region) : title,
  );
}
