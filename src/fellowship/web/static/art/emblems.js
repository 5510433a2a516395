/** The pieces and symbols, in their own colours, on a 24 x 24 grid. */

import { FRAMES, GLYPHS } from "./glyphs.js";
import { disc, edged, sized, solid, star, stroke, svg } from "./svg.js";

/** @typedef {() => SVGElement[]} Drawing */

const IVORY = "#fffaf0";
const INK = "var(--ink)";

/** @type {Record<string, [glyph: string, colour: string]>} */
const CHARACTERS = {
  frodo_sam: [GLYPHS.ring, "#f6c431"],
  merry_pippin: [GLYPHS.mushroom, "#5f7f14"],
  aragorn: [GLYPHS.crown, "#1f3566"],
  arwen: [GLYPHS.star, "#8347b5"],
  boromir: [GLYPHS.horn, "#7f1f45"],
  eomer: [GLYPHS.horseshoe, "#6b4220"],
  eowyn: [GLYPHS.sword, "#c43f83"],
  faramir: [GLYPHS.feather, "#11706c"],
  galadriel: [GLYPHS.chalice, "#1f7cb8"],
  gandalf: [GLYPHS.hat, "#6b7080"],
  gimli: [GLYPHS.axe, "#b9520e"],
  gollum: [GLYPHS.fish, "#3b3f33"],
  legolas: [GLYPHS.bow, "#17813c"],
};

/**
 * Each kind of troop has a shape of its own, so that none is told by colour alone.
 * @type {Record<string, {frame: string, glyph: string}>}
 */
export const TROOPS = {
  gondor: { frame: FRAMES.shield, glyph: GLYPHS.tree },
  elven: { frame: FRAMES.leaf, glyph: GLYPHS.leaf },
  rohirrim: { frame: FRAMES.hexagon, glyph: GLYPHS.horse },
  dwarven: { frame: FRAMES.block, glyph: GLYPHS.anvil },
  shadow: { frame: FRAMES.horned, glyph: GLYPHS.orc },
};

/** @param {string} id */
const characterColour = (id) => CHARACTERS[id][1];

/**
 * @param {string} frame
 * @param {string} colour
 * @param {string} glyph
 * @returns {Drawing}
 */
const badge =
  (frame, colour, glyph, ink = IVORY, size = 15) =>
  () => [solid(frame, colour, edged(ink, 0.9)), sized([solid(glyph, ink)], size, 12, 12)];

/** @type {(colour: string, device: SVGElement) => SVGElement[]} */
const roundel = (colour, device) => [
  solid(disc(12, 12, 11.5), IVORY, edged(INK, 0.9)),
  solid(disc(12, 12, 9.8), colour),
  device,
];

/** @param {string} id */
function character(id) {
  const [glyph, colour] = CHARACTERS[id];
  return roundel(colour, sized([solid(glyph, IVORY)], 14, 12, 12));
}

/** @param {string} id */
function monogram(id) {
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const letter = svg("text", { x: 12, y: 16.8, fill: IVORY }, id[0].toUpperCase());
  Object.assign(letter.style, { font: "bold 14px var(--font-map)", textAnchor: "middle" });
  return roundel(`hsl(${hue} 50% 30%)`, letter);
}

/** @type {Drawing} */
const ringBearer = () => [
  solid(star(12, 12, [12, 9.7], 24), characterColour("frodo_sam"), edged(INK, 0.8)),
  solid(disc(12, 12, 7.8), INK),
  sized(ring(), 13.5, 12, 12),
];

/** @type {Drawing} */
const ring = () => [
  solid(GLYPHS.ring, "#f6c431", edged("var(--gold-deep)", 1)),
  stroke("M4.5 9.5a8 8 0 0 1 6-5.4", IVORY, 1.5),
];

/** @type {Drawing} */
const eye = () => [
  solid(star(12, 12, [12, 7.5, 10, 7.5], 32), "#c22a12"),
  solid("M.5 12Q12-.5 23.5 12 12 24.5.5 12z", "#f2791b", edged("#4a0b05", 1)),
  solid(disc(12, 12, 5), "#ffd84d"),
  solid("M12 6q3.6 6 0 12-3.6-6 0-12z", "#170403"),
];

/** @type {Drawing} */
const haven = () => [
  solid(disc(12, 12, 11.5), "#e9bd4f", edged(INK, 0.8)),
  solid(disc(12, 12, 9.6), "#6fb0d2", edged(INK, 0.5)),
  sized([solid(GLYPHS.castle, "#fff", edged("#1d3a52", 1))], 16, 12, 11.2),
];

/** @type {Drawing} */
const stronghold = () => [
  solid(star(12, 12, [12.4, 10.4], 16), "#1c1618", edged("#a8968a", 0.5)),
  solid(disc(12, 12, 9), "#d9a47c"),
  sized([solid(GLYPHS.tower, "#1c1618")], 15.5, 12, 12.8),
];

/** @type {Drawing} */
const skiesDarken = () => [
  solid(GLYPHS.storm, "#484055", edged("#b9aecb", 1)),
  solid(GLYPHS.bolt, "#ff9d3c", edged("#4a0b05", 0.6)),
];

/** @type {(glyph: string, ink: string) => Drawing} */
const searchDie = (glyph, ink) => badge(FRAMES.tile, "#26212e", glyph, ink, 16);
/** @type {(glyph: string, ink: string) => Drawing} */
const battleDie = (glyph, ink) => badge(FRAMES.tile, "#f7eedb", glyph, ink, 16);

/** @type {Record<string, Drawing>} */
export const EMBLEMS = {
  ...Object.fromEntries(Object.keys(CHARACTERS).map((id) => [id, () => character(id)])),
  ...Object.fromEntries(
    Object.entries(TROOPS).map(([id, { frame, glyph }]) => [
      id,
      badge(frame, `var(--${id})`, glyph, IVORY, 14),
    ]),
  ),
  frodo_sam: ringBearer,

  friendship: badge(FRAMES.round, "var(--friendship)", GLYPHS.heart),
  valor: badge(FRAMES.shield, "var(--valor)", GLYPHS.sword, IVORY, 17),
  stealth: badge(FRAMES.tile, "var(--stealth)", GLYPHS.moon),
  resistance: badge(FRAMES.diamond, "var(--resistance)", GLYPHS.ring),

  slip: searchDie(GLYPHS.steps, "#b5e3c0"),
  weary: searchDie(GLYPHS.drop, "#ff9a86"),
  exposed: searchDie(GLYPHS.eye, "#ffc75e"),
  recall: searchDie(GLYPHS.wings, "#cbbcf5"),
  rout: battleDie(GLYPHS.sword, "#1e6a33"),
  exchange: battleDie(GLYPHS.swords, "#7a4a12"),
  overrun: battleDie(GLYPHS.broken, "var(--shadow)"),
  die_nazgul: battleDie(GLYPHS.hood, "var(--nazgul)"),

  nazgul: badge(FRAMES.round, "var(--nazgul)", GLYPHS.hood, "#ddd5ee", 16),
  flag: badge(FRAMES.card, "var(--flag)", GLYPHS.flag, IVORY, 13),
  banner: badge(FRAMES.card, "var(--banner)", GLYPHS.banner, IVORY, 15),
  hope: () => [solid(GLYPHS.star, "var(--hope)", edged("var(--gold-deep)", 0.7))],
  threat: () => [solid(GLYPHS.flame, "var(--threat)", edged("#4a0b05", 0.7))],
  skies_darken: skiesDarken,
  eye,
  ring,
  haven,
  stronghold,
};

/**
 * Whoever has no emblem yet wears their initial, on a colour of their own.
 * @param {string} id
 */
export const emblemOf = (id) => (Object.hasOwn(EMBLEMS, id) ? EMBLEMS[id]() : monogram(id));
