/** The things that stand on the map, each drawn round the origin. */

import { EMBLEMS, emblemOf, TROOPS } from "../art/emblems.js";
import { GLYPHS } from "../art/glyphs.js";
import { disc, edged, sized, solid, star, svg } from "../art/svg.js";

/** @import {PrintedLocation} from "payloads" */
/** @import {Point, Toll} from "./types.js" */

export const RING_BEARER = "frodo_sam";

const INK = "var(--ink)";
const PAPER = "var(--parchment-light)";
const DROP_SHADOW = "#1c120859";

/**
 * @param {string | number} value
 * @param {string} fill
 * @param {number} size
 */
export const figure = (value, fill, size, x = 0, y = 0) =>
  svg("text", { class: "figure", x, y: y + size * 0.35, fill, "font-size": size }, String(value));

/**
 * @param {number} width
 * @param {number} height
 * @param {string} fill
 * @param {string} rim
 */
const lozenge = (width, height, fill, rim) =>
  svg("rect", {
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: height / 2,
    fill,
    ...edged(rim, 1.2),
  });

/**
 * A short text on a tag.
 * @param {string} text
 * @param {string} fill
 */
export const tag = (text, fill) =>
  svg("g", {}, lozenge(...tagSize(text), fill, PAPER), figure(text, "#fff", 15));

/** @type {(text: string) => Point} */
export const tagSize = (text) => [Math.max(22, 12 + text.length * 9.5), 22];

/** @param {Toll} toll */
const tollWidth = ({ count }) => (count > 1 ? 31 : 19);

/** @type {(tolls: Toll[]) => Point} */
export const priceSize = (tolls) => [tolls.reduce((sum, toll) => sum + tollWidth(toll), 5), 24];

/** @param {Toll[]} tolls */
export function price(tolls) {
  const [width, height] = priceSize(tolls);
  let x = (5 - width) / 2;
  const parts = tolls.flatMap(({ symbol, count }, i) => {
    x += tollWidth(tolls[i]);
    const emblem = sized(EMBLEMS[symbol](), 19, x - 9.5);
    return count > 1 ? [emblem, figure(count, INK, 16, x - 24)] : [emblem];
  });
  return svg("g", {}, lozenge(width, height, PAPER, INK), ...parts);
}

/**
 * @param {string} kind An army, or "shadow".
 * @param {number} count
 */
export function troopBadge(kind, count) {
  const { frame } = TROOPS[kind];
  const shape = [
    solid(frame, DROP_SHADOW, { transform: "translate(1 2)" }),
    solid(frame, `var(--${kind})`, edged("#fffaf0", 1.2)),
  ];
  const size = kind === "shadow" ? 29 : 26;
  return svg("g", {}, sized(shape, size), figure(count, "#fff", count > 9 ? 15 : 18));
}

/** @param {string} id */
export function characterToken(id) {
  const size = id === RING_BEARER ? 42 : 31;
  const under =
    id === RING_BEARER
      ? solid(disc(0, 0, 24), "#fff6c9", { opacity: 0.75 })
      : solid(disc(1, 2, size / 2), DROP_SHADOW);
  return svg("g", {}, under, sized(emblemOf(id), size));
}

/** @param {number} count */
export const nazgulBadge = (count) =>
  svg(
    "g",
    {},
    lozenge(48, 29, "var(--nazgul)", "#cfc5e6"),
    sized([solid(GLYPHS.hood, "#ddd5ee")], 21, -9),
    figure(count, "#fff", 18, 11),
  );

export const eyeToken = () =>
  svg("g", {}, solid(disc(0, 0, 34), "url(#board-embers)"), sized(EMBLEMS.eye(), 44));

/**
 * @param {string} army
 * @param {number} r
 */
const musterSeal = (army, r, x = 0, y = 0) => [
  solid(disc(x, y, r), PAPER, edged(`var(--${army})`, r / 5)),
  sized([solid(TROOPS[army].glyph, `var(--${army})`)], r * 1.4, x, y),
];

/**
 * A location itself: its site, its army's seal, and red rays if the shadow reinforces it.
 * @param {PrintedLocation} printed
 * @param {string | undefined} site
 */
export function marker({ musters, red }, site) {
  const rays = red
    ? [solid(star(0, 0, site ? [24, 18.5] : [18, 13], 24), "#d3261c", edged("#5e0d08", 0.9))]
    : [];
  if (site) {
    const seal = musters ? musterSeal(musters, 8, 14, 10) : [];
    return [...rays, sized(EMBLEMS[site](), red ? 35 : 39), ...seal];
  }
  if (musters) return [solid(disc(0, 0, 15), INK), ...musterSeal(musters, 13)];
  return [
    ...rays,
    solid(disc(0, 0, 9.5), PAPER, edged(INK, 1.8)),
    solid(disc(0, 0, 4.2), red ? "var(--shadow)" : "var(--ink-soft)"),
  ];
}
