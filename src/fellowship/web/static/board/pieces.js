/** Keeps the pieces on the map in step with a position, redrawing only what has changed. */

import { svg } from "../art/svg.js";
import { translate } from "./geometry.js";
import {
  characterToken,
  eyeToken,
  marker,
  nazgulBadge,
  RING_BEARER,
  troopBadge,
} from "./tokens.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Namer, Point, Position} from "./types.js" */

const ARMIES = ["gondor", "rohirrim", "elven", "dwarven"];
const BADGE_PITCH = 24;
const LONGEST_ROW = 5;

/** @type {(kind: string, piece: SVGElement, at: Point) => SVGElement} */
const standing = (kind, piece, at) =>
  svg("g", { "data-piece": kind, transform: translate(at) }, piece);

/**
 * Where each member of a party stands, measured outwards from the front row's middle.
 * Frodo has a column to himself and never shrinks; a crowd closes ranks beside him.
 * @param {string[]} party
 * @returns {{id: string, at: Point, scale: number}[]}
 */
function formation(party) {
  const others = party.filter((id) => id !== RING_BEARER);
  const scale = party.length > 3 ? 0.8 : 1;
  const pitch = 29 * scale;
  const columns = Math.ceil(others.length / (Math.ceil(others.length / LONGEST_ROW) || 1));
  const lead = others.length < party.length ? 39 : 0;
  const left = -(lead + columns * pitch) / 2;
  return party.map((id) => {
    const i = others.indexOf(id);
    if (i < 0) return { id, at: [left + lead / 2, party.length > 3 ? 8 : 4], scale: 1 };
    const x = left + lead + ((i % columns) + 0.5) * pitch;
    return { id, at: [x, Math.floor(i / columns) * pitch], scale };
  });
}

export class Pieces {
  /** Sites, troops, Nazgûl and the Eye. */
  layer = svg("g");
  characterLayer = svg("g");
  /** @type {Map<string, SVGGElement>} */
  characters = new Map();
  /** @type {Position} */
  position = {};
  /** @type {Map<string, {group: SVGGElement, drawn: string}>} */
  #places = new Map();
  #atlas;
  #name;

  /**
   * @param {Atlas} atlas
   * @param {Namer} name
   */
  constructor(atlas, name) {
    this.#atlas = atlas;
    this.#name = name;
    for (const id of Object.keys({ ...atlas.board.locations, ...atlas.board.regions })) {
      const group = svg("g", { transform: translate(atlas.at(id)) });
      this.#places.set(id, { group, drawn: "" });
      this.layer.append(group);
    }
  }

  /**
   * @param {Position} position
   * @returns {Map<string, string>} Each place that changed, described in words.
   */
  show(position) {
    this.position = position;
    const changed = new Map();
    for (const [id, place] of this.#places) {
      const words = this.#describe(id);
      if (words === place.drawn) continue;
      place.drawn = words;
      const isLocation = id in this.#atlas.board.locations;
      place.group.replaceChildren(...(isLocation ? this.#garrison(id) : this.#watch(id)));
      if (isLocation) this.#gather(id);
      changed.set(id, words);
    }
    for (const [id, token] of this.characters) {
      if (position.characters?.[id]) continue;
      token.remove();
      this.characters.delete(id);
    }
    return changed;
  }

  /**
   * @param {string} place
   * @param {string} kind A character, an army, "shadow", "nazgul" or "eye".
   */
  find(place, kind) {
    const group = this.#places.get(place)?.group;
    return this.characters.get(kind) ?? group?.querySelector(`[data-piece="${kind}"]`);
  }

  /** @param {string} id */
  #site(id) {
    return this.position.sites?.[id] ?? this.#atlas.board.locations[id]?.site;
  }

  /** @param {string} id */
  #party(id) {
    const characters = this.position.characters ?? {};
    return Object.keys(characters).filter((who) => characters[who] === id);
  }

  /** @param {string} id */
  #armies(id) {
    const troops = this.position.troops?.[id] ?? {};
    return ARMIES.filter((army) => troops[army]).map((army) => ({ army, count: troops[army] }));
  }

  /** @param {string} id */
  #describe(id) {
    const { troops, shadow, nazgul, eye } = this.position;
    const counts = { ...troops?.[id], shadow: shadow?.[id], nazgul: nazgul?.[id] };
    const named = [id, this.#site(id), eye === id && "eye", ...this.#party(id)];
    return [
      ...named.flatMap((each) => (each ? this.#name(each) : [])),
      ...Object.entries(counts).flatMap(([kind, n]) => (n ? `${this.#name(kind)}: ${n}` : [])),
    ].join(", ");
  }

  /**
   * 1 if the characters stand below the place, -1 if above: the side that its name leaves free.
   * @param {string} id
   */
  #freeSide(id) {
    return -Math.sign(this.#atlas.layout.locations[id].label[1]);
  }

  /**
   * Friendly troops stand to the left of a place and the shadow's to the right.
   * @param {string} id
   */
  #garrison(id) {
    const [printed, site] = [this.#atlas.board.locations[id], this.#site(id)];
    const reach = site ? 32 : 27;
    const armies = this.#armies(id);
    const [side, twoRows] = [this.#freeSide(id), armies.length > 2];
    const badges = armies.map(({ army, count }, i) => {
      const y = twoRows ? side * (Math.floor(i / 2) * BADGE_PITCH - 5) : 0;
      return standing(army, troopBadge(army, count), [-reach - (i % 2) * BADGE_PITCH, y]);
    });
    const shadow = this.position.shadow?.[id];
    if (shadow) badges.push(standing("shadow", troopBadge("shadow", shadow), [reach + 2, 0]));
    return [...marker(printed, site), ...badges];
  }

  /** @param {string} id */
  #watch(id) {
    const nazgul = this.position.nazgul?.[id];
    const eye = this.position.eye === id;
    return [
      ...(eye ? [standing("eye", eyeToken(), [nazgul ? -24 : 0, 0])] : []),
      ...(nazgul ? [standing("nazgul", nazgulBadge(nazgul), [eye ? 22 : 0, 0])] : []),
    ];
  }

  /** @param {string} id */
  #gather(id) {
    const [x, y] = this.#atlas.at(id);
    const side = this.#freeSide(id);
    const clearance = this.#armies(id).length > 2 ? 45 : this.#site(id) ? 33 : 29;
    for (const { id: who, at, scale } of formation(this.#party(id))) {
      const spot = translate([x + at[0], y + side * (clearance + at[1])]);
      this.#token(who).setAttribute("transform", `${spot} scale(${scale})`);
    }
  }

  /** @param {string} id */
  #token(id) {
    const known = this.characters.get(id);
    if (known) return known;
    const token = svg(
      "g",
      { "data-character": id, role: "button", "aria-label": this.#name(id), tabindex: -1 },
      svg("circle", { class: "halo", r: id === RING_BEARER ? 21 : 17 }),
      characterToken(id),
    );
    this.characters.set(id, token);
    // Frodo is never covered by another piece.
    if (id === RING_BEARER) this.characterLayer.append(token);
    else this.characterLayer.prepend(token);
    return token;
  }
}
