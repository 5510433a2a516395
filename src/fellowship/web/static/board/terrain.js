/** The ground: sea, parchment, tinted regions, rivers and the inked coast. */

import { disc, edged, solid, stroke, svg } from "../art/svg.js";
import { bounds, curve, ragged, seeded, sides, spaced, trace } from "./geometry.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Point} from "./types.js" */

const SHORE = "#4a4634";
const WATER = "#7ba3ab";
const ASHEN_REGION = "mordor";

/**
 * A wash that is `inner` opaque in the middle and `outer` at the rim.
 * @param {string} id
 * @param {string} colour
 * @param {number} inner
 * @param {number} outer
 */
const wash = (id, colour, inner, outer, from = 0, r = 0.5) =>
  svg(
    "radialGradient",
    { id, r },
    svg("stop", { offset: from, "stop-color": colour, "stop-opacity": inner }),
    svg("stop", { offset: 1, "stop-color": colour, "stop-opacity": outer }),
  );

/**
 * A tile of specks: far cheaper to paint than a noise filter.
 * @param {string} id
 * @param {string} colour
 * @param {number} count
 * @param {number} size
 */
function specks(id, colour, count, size) {
  const random = seeded(count);
  const dots = Array.from({ length: count }, () =>
    disc(random() * 160, random() * 160, size * (0.3 + random())),
  );
  const tile = { id, width: 160, height: 160, patternUnits: "userSpaceOnUse" };
  return svg("pattern", tile, solid(dots.join(""), colour));
}

/**
 * Ripples follow the coast outwards, as on an engraved chart.
 * @param {string} coast
 */
const ripples = (coast) =>
  /** @type {const} */ ([
    [70, "#a6c5c2"],
    [44, "#afcbc5"],
    [24, "#bbd3c9"],
    [10, "#cddbcb"],
  ]).flatMap(([width, colour]) => [
    stroke(coast, "#8cb0b1", width + 1.4),
    stroke(coast, colour, width),
  ]);

/** @param {Point} size */
function waves([width, height]) {
  const random = seeded(5);
  const crests = Array.from({ length: 330 }, () => {
    const [x, y] = [random() * width, random() * height].map(Math.round);
    return `M${x} ${y}q4 0 6-3 2 3 6 3t6-3q2 3 6 3`;
  });
  return stroke(crests.join(""), "#6f9496", 0.9, { opacity: 0.6 });
}

/**
 * Watercolour that gathers along the border.
 * @param {string} id
 * @param {string} d
 * @param {string} tint
 */
const tinted = (id, d, tint) =>
  svg(
    "g",
    { "clip-path": `url(#board-clip-${id})` },
    svg("clipPath", { id: `board-clip-${id}` }, solid(d, "#000")),
    solid(d, tint, { "fill-opacity": 0.21 }),
    ...[36, 20, 8].map((width) => stroke(d, tint, width, { "stroke-opacity": 0.13 })),
  );

/** @param {Atlas} atlas */
function ash({ shapes, layout }) {
  const d = trace(shapes[ASHEN_REGION]);
  const { left, top, right, bottom } = bounds(shapes[ASHEN_REGION]);
  const smoke = disc((left + right) / 2, (top + bottom) / 2, (bottom - top) * 0.68);
  return [
    solid(d, "#4b4245", { "fill-opacity": 0.17 }),
    solid(smoke, "url(#board-smoke)"),
    solid(disc(...layout.ornaments.volcano, 130), "url(#board-embers)"),
    solid(d, "url(#board-ash)"),
  ];
}

/**
 * A river widens from its source.
 * @param {Point[]} course
 */
function river(course) {
  const bends = spaced(curve(course), 24);
  const line = bends.slice(1).flatMap((point, i) => ragged(bends[i], point, 0.5));
  line.push(course[course.length - 1]);
  return [0, 0.25, 0.55].map((share, i) =>
    stroke(trace(line.slice(Math.floor(line.length * share))), WATER, 1.3 + i * 0.9),
  );
}

/** @param {Point[]} shore */
function lake(shore) {
  const d = `${trace(sides(shore).flatMap(([a, b]) => ragged(a, b, 0.45)))}z`;
  return solid(d, "var(--sea)", edged(SHORE, 1.1));
}

/** @param {Point} size */
function stains([width, height]) {
  const random = seeded(11);
  return Array.from({ length: 44 }, (_, i) =>
    solid(
      disc(random() * width, random() * height, 50 + random() * 110),
      `url(#board-${i % 2 ? "stain" : "bleach"})`,
    ),
  );
}

/** @param {Atlas} atlas */
export function drawTerrain(atlas) {
  const { size, regions, scenery } = atlas.layout;
  const sheet = `M0 0H${size[0]}V${size[1]}H0z`;
  const coast = atlas.coasts.map(trace).join("");
  const lands = Object.entries(atlas.shapes).map(([id, shape]) => [id, `${trace(shape)}z`]);
  const land = lands.map(([, d]) => d).join("");
  return [
    svg(
      "defs",
      {},
      wash("board-stain", "#9a7034", 0.12, 0),
      wash("board-bleach", "#fffbe9", 0.26, 0),
      wash("board-smoke", "#2e2326", 0.2, 0, 0.5),
      wash("board-embers", "#ff7a2b", 0.45, 0),
      wash("board-age", "#6b4416", 0, 0.24, 0.62, 0.74),
      wash("board-deep", "#2f6472", 0, 0.4, 0.6, 0.74),
      specks("board-grain", "#6b4a1f22", 220, 0.7),
      specks("board-ash", "#2a1f2150", 130, 0.95),
    ),
    solid(sheet, "var(--sea)"),
    solid(sheet, "url(#board-deep)"),
    waves(size),
    ...ripples(coast),
    solid(land, "var(--parchment)"),
    ...lands.map(([id, d]) => tinted(id, d, regions[id].tint)),
    svg("clipPath", { id: "board-land" }, solid(land, "#000")),
    svg("g", { "clip-path": "url(#board-land)" }, ...stains(size), solid(sheet, "url(#board-age)")),
    ...scenery.rivers.flatMap(river),
    ...scenery.lakes.map(lake),
    ...ash(atlas),
    stroke(atlas.borders.map(trace).join(""), "#6a5636", 1.3, { opacity: 0.75 }),
    stroke(coast, SHORE, 1.8),
    solid(sheet, "url(#board-grain)"),
  ];
}
