/** Animations. They move stand-ins over the map and leave the position itself alone. */

import { EMBLEMS } from "../art/emblems.js";
import { GLYPHS } from "../art/glyphs.js";
import { disc, edged, sized, solid, stroke, svg } from "../art/svg.js";
import { lengthOf, spaced, translate } from "./geometry.js";

/** @import {Point} from "./types.js" */

/** @type {Record<string, {colour: string, glyph?: string, time: number}>} */
const PULSES = {
  battle: { colour: "#d9480f", glyph: GLYPHS.swords, time: 700 },
  fall: { colour: "#7a0d08", glyph: GLYPHS.flame, time: 1100 },
  capture: { colour: "#c99412", glyph: GLYPHS.castle, time: 1000 },
  search: { colour: "#4b2f85", glyph: GLYPHS.eye, time: 800 },
  ping: { colour: "#1479d1", time: 1400 },
  added: { colour: "#c99412", time: 380 },
  removed: { colour: "#4a4340", time: 380 },
};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(pieces: SVGElement[]) => SVGElement} */
export const abreast = (pieces) =>
  svg(
    "g",
    {},
    ...pieces.map((piece, i) =>
      svg("g", { transform: translate([(i - (pieces.length - 1) / 2) * 21, 0]) }, piece),
    ),
  );

/** @param {number} count */
export const flock = (count) =>
  abreast(Array.from({ length: count }, () => sized(EMBLEMS.nazgul(), 32)));

export class Effects {
  layer = svg("g");
  /** For what lights up beneath the pieces. */
  floor = svg("g");
  speed = 1;

  get still() {
    return this.speed === 0 || reducedMotion.matches || document.hidden;
  }

  skip() {
    for (const layer of [this.layer, this.floor]) {
      for (const animation of layer.getAnimations({ subtree: true })) animation.finish();
    }
  }

  /**
   * @param {SVGElement} piece
   * @param {Point[]} way
   */
  slide(piece, way) {
    const frames = spaced(way, 12).map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    return this.#play(piece, frames, Math.min(1100, 320 + lengthOf(way) * 1.2), "ease-in-out");
  }

  /**
   * @param {Point} at
   * @param {string} kind
   */
  async pulse([x, y], kind) {
    const { colour, glyph, time } = PULSES[kind] ?? PULSES.ping;
    /** @type {(scale: number, opacity: number) => Keyframe} */
    const frame = (scale, opacity) => ({
      transform: `translate(${x}px, ${y}px) scale(${scale})`,
      opacity,
    });
    const ring = stroke(disc(0, 0, 30), colour, 6, { fill: colour, "fill-opacity": 0.2 });
    const spreading = [frame(0.4, 1), frame(1.3, 0.9), frame(2, 0)];
    const playing = [this.#play(ring, kind === "removed" ? spreading.reverse() : spreading, time)];
    if (glyph) {
      const seal = svg(
        "g",
        {},
        solid(disc(0, 0, 24), colour, edged("#fff", 2)),
        sized([solid(glyph, "#fff")], 32),
      );
      const frames = [frame(0.3, 0), frame(1.15, 1), frame(1, 1), frame(1, 1), frame(1.1, 0)];
      playing.push(this.#play(seal, frames, time));
    }
    await Promise.all(playing);
  }

  /** @param {SVGElement} drawing */
  flash(drawing) {
    return this.#play(drawing, { opacity: [0, 1, 1, 1, 0] }, 900, "linear", this.floor);
  }

  /**
   * @param {SVGElement} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} time
   */
  async #play(element, frames, time, easing = "linear", layer = this.layer) {
    if (this.still) return;
    layer.append(element);
    const animation = element.animate(frames, { duration: time / this.speed, easing });
    await Promise.allSettled([animation.finished]);
    element.remove();
  }
}
