// What a place, card, piece or term has to say for itself.

import { dieFace, hasIcon, icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { has, name, t } from "../../lib/words.js";
import { actor, destinations, isSolo } from "../choices.js";
import { percent } from "./bits.js";
import { wholeCard } from "./cards.js";
import { stakesOf } from "./odds.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Forecast} from "payloads" */
/** @import {Game, State} from "../types.js" */

/** @type {(picture: string, text: string) => HTMLElement} */
const fact = (picture, text) => h("p", { class: "fact" }, icon(picture), text);

/** @type {(id: string, count: number) => HTMLElement} */
const pieces = (id, count) => fact(id, t(`count-${id}`, { count }));

/** @type {(term: string, game: Game) => string} What a term means in this game. */
export function about(term, game) {
  const key = `page-about-${term}`;
  return t(isSolo(game) && has(`${key}.solo`) ? `${key}.solo` : key);
}

/** @param {Forecast["havens"][string]} threat */
export function havenWarning({ next_card, cards, needs_darkening }) {
  if (next_card) return t("page-haven-next", { chance: percent(next_card) });
  return needs_darkening ? t("page-haven-darkening") : t("page-haven-later", { cards });
}

/** @type {(id: string, state: State) => Child} */
function location(id, state) {
  const { box, position, game } = state;
  const printed = box.board.locations[id];
  const site = position.sites[id] ?? printed.site;
  const threat = game.view.forecast?.havens[id];
  const way = destinations(state).get(id);
  const here = Object.keys(position.characters).filter((who) => position.characters[who] === id);
  const trip = way && t("page-reach", { character: actor(state)?.id, count: way.route.length });
  return [
    h("h3", null, name(id), h("small", null, name(printed.region))),
    site && fact(site, t(`page-about-${site}`)),
    printed.musters && fact("muster", t("page-musters", { army: printed.musters })),
    printed.red && fact("flag", t("page-about-red")),
    Object.entries(position.troops[id] ?? {}).map(([army, count]) => pieces(army, count)),
    position.shadow[id] > 0 && pieces("shadow", position.shadow[id]),
    here.map((who) => fact(who, name(who))),
    threat && h("p", { class: "alarm" }, icon("warning"), havenWarning(threat)),
    trip && h("p", { class: "note" }, trip),
    way?.move && stakesOf(way.move),
  ];
}

/** @type {(id: string, state: State) => Child} */
function region(id, { position }) {
  return [
    h("h3", null, name(id), h("small", null, t("page-region"))),
    position.eye === id && fact("eye", t("page-about-eye")),
    position.nazgul[id] > 0 && [
      pieces("nazgul", position.nazgul[id]),
      h("p", null, t("page-about-nazgul")),
    ],
  ];
}

/** @type {Record<string, (id: string, state: State) => Child>} */
const KINDS = {
  location,
  region,
  card: (id, { box }) => wholeCard(id, box),
  character: (id, { box }) => wholeCard(id, box),
  face: (id) => [h("h3", null, dieFace(id), name(id)), h("p", null, t(`page-face-${id}`))],
  term: (id, { game }) => [
    h("h3", null, hasIcon(id) && icon(id), name(id)),
    h("p", null, about(id, game)),
  ],
};

/** @type {(kind: string, id: string, state: State) => Child} */
export const explanation = (kind, id, state) => KINDS[kind](id, state);
