/** The board's facts joined to the layout's shapes. */

import { curve, ragged, sides } from "./geometry.js";

/** @import {Box, Point, Toll} from "./types.js" */

/**
 * @typedef {object} Step The connection between two adjacent locations.
 * @property {string} from
 * @property {string} to
 * @property {Point[]} line
 * @property {Map<string, boolean>} lanes Each battle-line colour on it: does it run from -> to?
 * @property {Toll} [toll]
 */

const COAST_WOBBLE = 0.5;
const BORDER_WOBBLE = 0.24;

/** @param {string[]} ends */
const pair = (ends) => ends.toSorted().join(" ");

/** @param {string} lineId */
export const colourOf = (lineId) => lineId.slice(lineId.lastIndexOf("_") + 1);

/**
 * @param {string[]} places
 * @returns {[string, string][]}
 */
export const legs = (places) => places.slice(1).map((to, i) => [places[i], to]);

export class Atlas {
  /** @type {Map<string, Step>} */
  steps = new Map();
  /** @type {Record<string, Point[]>} Each region's outline, as inked. */
  shapes = {};
  /** @type {Point[][]} */
  coasts = [];
  /** @type {Point[][]} */
  borders = [];

  /** @param {Box} box */
  constructor({ board, layout }) {
    this.board = board;
    this.layout = layout;
    this.#connect();
    this.#ink();
  }

  /**
   * Where a location is, or where a region's Nazgûl stand.
   * @param {string} id
   */
  at(id) {
    return this.layout.locations[id]?.at ?? this.layout.regions[id].watch;
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  step(from, to) {
    return this.steps.get(pair([from, to]));
  }

  /**
   * The road between two places, or an arc through the air if there is none.
   * @param {string} from
   * @param {string} to
   */
  way(from, to) {
    const step = this.step(from, to);
    if (step) return step.from === from ? step.line : step.line.toReversed();
    const [a, b] = [this.at(from), this.at(to)];
    const lift = Math.abs(a[0] - b[0]) / 8;
    return curve([a, [(a[0] + b[0]) / 2, Math.max(20, (a[1] + b[1]) / 2 - lift)], b]);
  }

  #connect() {
    const { paths, lines, tolls } = this.board;
    for (const { between, via } of this.layout.routes) this.#join(between, via);
    for (const ends of paths) this.#join(ends);
    for (const { between, symbol, count } of tolls) this.#join(between).toll = { symbol, count };
    for (const [id, places] of Object.entries(lines)) {
      for (const ends of legs(places)) {
        const step = this.#join(ends);
        step.lanes.set(colourOf(id), step.from === ends[0]);
      }
    }
  }

  /**
   * @param {string[]} ends
   * @param {Point[]} via
   */
  #join([from, to], via = []) {
    /** @type {Step} */
    const step = this.step(from, to) ?? {
      from,
      to,
      line: curve([this.at(from), ...via, this.at(to)]),
      lanes: new Map(),
    };
    this.steps.set(pair([from, to]), step);
    return step;
  }

  /** A side that two regions share is a border; any other, off the sheet's edge, is coast. */
  #ink() {
    const { outlines, size } = this.layout;
    /** @type {(side: Point[]) => string} */
    const key = (side) => pair(side.map(String));
    const all = Object.values(outlines).flatMap(sides).map(key);
    const drawn = new Set();
    for (const [id, outline] of Object.entries(outlines)) {
      this.shapes[id] = sides(outline).flatMap(([a, b]) => {
        if ([0, 1].some((k) => a[k] === b[k] && a[k] % size[k] === 0)) return [a];
        const side = key([a, b]);
        const shared = all.indexOf(side) !== all.lastIndexOf(side);
        const points = ragged(a, b, shared ? BORDER_WOBBLE : COAST_WOBBLE);
        if (!drawn.has(side)) (shared ? this.borders : this.coasts).push([...points, b]);
        drawn.add(side);
        return points;
      });
    }
  }
}
