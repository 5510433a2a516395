/** Keeps the pieces on the map in step with a position, redrawing only what has changed. */

import { svg } from "../art/svg.js";
import { encloses, translate } from "./geometry.js";
import { areaAt, around, covered, Room } from "./room.js";
import {
  characterToken,
  eyeToken,
  marker,
  nazgulBadge,
  RING_BEARER,
  troopBadge,
} from "./tokens.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Area, Namer, Point, Position} from "./types.js" */

const ARMIES = ["gondor", "rohirrim", "elven", "dwarven"];
const BADGE_PITCH = 24;
const LONGEST_ROW = 5;
/** @type {Point[]} */
const [BADGE, EYE, NAZGUL] = [
  [28, 28],
  [44, 44],
  [48, 30],
];

/** @typedef {{kind: string, piece: SVGElement, at: Point, size: Point}} Standing */
/**
 * @typedef {object} Place
 * @property {SVGGElement} group
 * @property {string} drawn What stands there, in words.
 * @property {Point} at
 * @property {{at: Point, size: Point}[]} held The room that its pieces take, measured from `at`.
 */

/** @param {Standing} standing */
const stand = ({ kind, piece, at }) =>
  svg("g", { "data-piece": kind, transform: translate(at) }, piece);

/** @param {Place} place */
const areasOf = ({ at: [x, y], held }) =>
  held.map(({ at, size }) => areaAt([x + at[0], y + at[1]], size));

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
  /** @type {Map<string, Place>} */
  #places = new Map();
  #atlas;
  #name;
  #printed;

  /**
   * @param {Atlas} atlas
   * @param {Namer} name
   * @param {() => Area[]} printed The room that names and tolls take.
   */
  constructor(atlas, name, printed) {
    this.#printed = printed;
    this.#atlas = atlas;
    this.#name = name;
    for (const id of Object.keys({ ...atlas.board.locations, ...atlas.board.regions })) {
      const group = svg("g", { transform: translate(atlas.at(id)) });
      this.#places.set(id, { group, drawn: "", at: atlas.at(id), held: [] });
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
      this.#draw(id, place);
      changed.set(id, words);
    }
    if (changed.size) this.#stepAside();
    for (const [id, token] of this.characters) {
      if (position.characters?.[id]) continue;
      token.remove();
      this.characters.delete(id);
    }
    return changed;
  }

  /** The room that every place and piece takes. */
  get areas() {
    return [...this.#places.values()].flatMap(areasOf);
  }

  /**
   * Where a place's pieces stand now.
   * @param {string} id
   */
  at(id) {
    return this.#places.get(id)?.at ?? this.#atlas.at(id);
  }

  /**
   * @param {string} place
   * @param {string} kind A character, an army, "shadow", "nazgul" or "eye".
   */
  find(place, kind) {
    const group = this.#places.get(place)?.group;
    return this.characters.get(kind) ?? group?.querySelector(`[data-piece="${kind}"]`);
  }

  /**
   * @param {string} id
   * @param {Place} place
   */
  #draw(id, place) {
    const printed = this.#atlas.board.locations[id];
    if (!printed) {
      const watch = this.#watch(id);
      place.group.replaceChildren(...watch.map(stand));
      place.held = watch;
      return;
    }
    const [site, garrison] = [this.#site(id), this.#garrison(id)];
    place.group.replaceChildren(...marker(printed, site), ...garrison.map(stand));
    const across = site ? 40 : 26;
    place.held = [{ at: [0, 0], size: [across, across] }, ...garrison, ...this.#gather(id)];
  }

  /** Where pieces would cover the Eye or the Nazgûl, those move to the nearest free ground. */
  #stepAside() {
    const { board, layout, shapes } = this.#atlas;
    const places = [...this.#places];
    const taken = places.flatMap(([id, place]) => (id in board.locations ? areasOf(place) : []));
    for (const [id, place] of places.filter(([id]) => id in board.regions)) {
      place.at = this.#atlas.at(id);
      if (areasOf(place).some((area) => covered(area, taken))) {
        const width = place.held.reduce((sum, { size }) => sum + size[0], 4);
        const height = Math.max(...place.held.map(({ size }) => size[1]));
        const spots = around(place.at).filter((spot) => encloses(shapes[id], spot));
        // Better over a name than under a piece.
        const open = spots.filter((spot) => !covered(areaAt(spot, [width, height]), taken));
        const room = new Room(layout.size, [...taken, ...this.#printed()]);
        place.at = room.claim([width, height], open.length ? open : spots);
      }
      const transform = translate(place.at);
      if (place.group.getAttribute("transform") !== transform)
        place.group.setAttribute("transform", transform);
    }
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
    const reach = this.#site(id) ? 32 : 27;
    const armies = this.#armies(id);
    const [side, twoRows] = [this.#freeSide(id), armies.length > 2];
    /** @type {(kind: string, count: number, at: Point) => Standing} */
    const badge = (kind, count, at) => ({ kind, piece: troopBadge(kind, count), at, size: BADGE });
    const badges = armies.map(({ army, count }, i) => {
      const y = twoRows ? side * (Math.floor(i / 2) * BADGE_PITCH - 5) : 0;
      return badge(army, count, [-reach - (i % 2) * BADGE_PITCH, y]);
    });
    const shadow = this.position.shadow?.[id];
    return shadow ? [...badges, badge("shadow", shadow, [reach + 2, 0])] : badges;
  }

  /** @param {string} id */
  #watch(id) {
    const nazgul = this.position.nazgul?.[id];
    const eye = this.position.eye === id;
    /** @type {Standing[]} */
    const watch = [];
    if (eye) watch.push({ kind: "eye", piece: eyeToken(), at: [nazgul ? -24 : 0, 0], size: EYE });
    if (nazgul) {
      const piece = nazgulBadge(nazgul);
      watch.push({ kind: "nazgul", piece, at: [eye ? 22 : 0, 0], size: NAZGUL });
    }
    return watch;
  }

  /**
   * @param {string} id
   * @returns {Place["held"]}
   */
  #gather(id) {
    const [x, y] = this.#atlas.at(id);
    const side = this.#freeSide(id);
    const clearance = this.#armies(id).length > 2 ? 45 : this.#site(id) ? 33 : 29;
    return formation(this.#party(id)).map(({ id: who, at, scale }) => {
      const [dx, dy] = [at[0], side * (clearance + at[1])];
      this.#token(who).setAttribute("transform", `${translate([x + dx, y + dy])} scale(${scale})`);
      const across = (who === RING_BEARER ? 48 : 34) * scale;
      return { at: [dx, dy], size: [across, across] };
    });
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
