/** Mountains, woods and ornaments. They keep clear of everything that matters to play. */

import { disc, edged, solid, star, stroke, svg } from "../art/svg.js";
import { bounds, curve, encloses, seeded, spaced, translate } from "./geometry.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Point} from "./types.js" */

const SEPIA = "#6b5a41";
const SEA_INK = "#3f5d63";
const CELL = 4;

/** @type {(outline: string, shade: string, colours: string[]) => SVGElement[]} */
const peak = (outline, shade, [light, dark, ink]) => [
  solid(outline, light),
  solid(shade, dark),
  stroke(outline, ink, 1),
];

const STONE = ["#ece1c4", "#b3a384", SEPIA];
const BASALT = ["#a39188", "#6e5d5a", "#4a3c3c"];

/**
 * The drawings for each kind of scenery, standing on the origin.
 * @type {Record<string, (() => SVGElement[])[]>}
 */
const STAMPS = {
  mountains: [
    () => peak("M-16 6-8-6l2 1 6-11 6 10 2 0 8 12", "M0-16-1-8l3 4-2 4 4 6h12L8-6H6z", STONE),
    () => peak("M-17 6-5-14 1-6l4-4L17 6", "M-5-14-6-5l4 4-1 7H7L1-6zM5-10l1 7 5 9h6z", STONE),
    () => peak("M-14 6-5-5 1-19 7-8l7 14", "M1-19-1-9l3 5-1 10h13L7-8z", STONE),
  ],
  crags: [
    () => peak("M-14 6-8-8l3 3 5-16 5 14 3-3 6 16", "M0-21-1-8l3 5-1 9h13L8-10 5-7z", BASALT),
    () => peak("M-14 6-4-17 1-5l5-8 8 19", "M-4-17-5-4-1 6h7L1-5zM6-13 5-2l4 8h5z", BASALT),
  ],
  hills: [
    () => [
      solid("M0-4Q6-4 11 3H3Q4-1 0-4z", "#8a754d40"),
      stroke("M-11 3Q0-11 11 3", SEPIA, 0.9, { opacity: 0.75 }),
    ],
  ],
  forests: ["#a9bb7c", "#97b073"].map((green) => () => [
    stroke("M0 0v5", SEPIA, 1.1),
    solid(
      "M-3 1a3.3 3.3 0 0 1-1.5-6 4.6 4.6 0 0 1 9 0A3.3 3.3 0 0 1 3 1z",
      green,
      edged("#61733f", 0.7),
    ),
    solid("M4.5-5A3.3 3.3 0 0 1 3 1H-1Q4-1 4.5-5z", "#4a5f2f45"),
  ]),
  pines: ["#9bb68e", "#88a983"].map((green) => () => [
    stroke("M0 2v3", SEPIA, 1.1),
    solid("M0-12 3.5-5H2l4 7H-6l4-7h-1.5z", green, edged("#5d7c60", 0.7)),
    solid("M0-12 3.5-5H2l4 7H1z", "#2f4f3a40"),
  ]),
  marshes: [() => [stroke("M-6 2H6M-3 4.5h7M0 2v-6M-2 2-4-2M2 2l2-4", "#6c8570", 0.8)]],
};

/** @type {Record<string, () => SVGElement[]>} */
const ORNAMENTS = {
  compass: () => [
    solid(disc(0, 0, 33), "#efe2bf70", edged(SEA_INK, 1)),
    stroke(disc(0, 0, 29), SEA_INK, 3, { "stroke-dasharray": "1 4.69", "stroke-linecap": "butt" }),
    solid(star(0, 0, [30, 7], 8), "#8fa9a6", { ...edged(SEA_INK, 0.8), transform: "rotate(45)" }),
    solid(star(0, 0, [46, 9], 8), "var(--parchment)", edged(SEA_INK, 1)),
    solid("M0 0V-46L6.4-6.4zM0 0H46L6.4 6.4zM0 0V46L-6.4 6.4zM0 0H-46L-6.4-6.4z", SEA_INK),
    solid(disc(0, 0, 3), "var(--gold)", edged(SEA_INK, 1)),
  ],
  ship: () => [
    stroke("M0 6v-46M0-38-24 2M0-38 23 3", SEA_INK, 0.8),
    solid("M0-41l13 2.5L0-36z", SEA_INK),
    solid("M-13-33h25C6-23 7-11 13-3h-25c-8-9-8-20-1-30z", "#fbf4de", edged(SEA_INK, 1)),
    solid(star(-3, -18, [7, 2.2], 8), "#8fa9a6"),
    solid(
      "M-33-9c6-7 11-1 8 6-1 5 4 6 9 6h30c7 0 11-3 14-10 1 12-5 20-14 20h-32c-13 0-12-12-10-20z",
      "#e2d3ab",
      edged(SEA_INK, 1),
    ),
    stroke("M-34 15q6 0 9-3 3 3 9 3t9-3q3 3 9 3t9-3q3 3 9 3t9-3", SEA_INK, 1),
  ],
  serpent: () => [
    solid(
      "M-26 8c-3-9 4-14 0-20l-9 3-4-3 9-8 7-1 4-5v7c7 8-2 17 2 27zM-10 8c0-22 24-22 24 0H7C7-4-3-4-3 8zM21 8c0-9 4-13 9-16l-1-7 5 4 6-1-5 7c-5 3-8 7-7 13z",
      "#86a69c",
      edged(SEA_INK, 1),
    ),
    solid(disc(-28, -17, 1), SEA_INK),
    stroke("M-34 10q6 0 9-3 3 3 9 3t9-3q3 3 9 3t9-3q3 3 9 3t9-3q3 3 9 3", SEA_INK, 1),
  ],
  volcano: () => [
    solid(
      "M-4-22c-9-8-2-14 3-14-3-10 9-16 15-10 6-9 22-5 19 4 8 5 0 14-8 10C20-24 10-31 4-22z",
      "#4a3d4070",
    ),
    ...peak(
      "M-34 20C-18 10-11-4-6-20l6 2 6-2C11-4 18 10 34 20",
      "M6-20C11-4 18 10 34 20H8L9 6 2-6z",
      ["#75625d", "#463939", "#2e2324"],
    ),
    solid("M-6-20l6-3 6 3-2 7 3 11-5-8-2 9 2 14-6-13 1-11-5 7z", "#ff8a2e", edged("#b3201b", 0.7)),
  ],
};

/**
 * A test of whether a point is away from every road, place and name.
 * @param {Atlas} atlas
 * @returns {(point: Point) => boolean}
 */
function openGround({ layout, steps }) {
  const taken = new Set();
  /** @type {(x: number, y: number) => number} */
  const cell = (x, y) => Math.round(y / CELL) * layout.size[0] + Math.round(x / CELL);
  /** @type {(middle: Point, across: number, down: number) => void} */
  const take = ([x, y], across, down) => {
    for (let dx = -across; dx <= across; dx += CELL) {
      for (let dy = -down; dy <= down; dy += CELL) taken.add(cell(x + dx, y + dy));
    }
  };
  for (const { line, lanes } of steps.values()) {
    const room = 6 + 2 * lanes.size;
    for (const point of spaced(line, 8)) take(point, room, room);
  }
  for (const { at, label, align } of Object.values(layout.locations)) {
    take(at, 22, 22);
    take([at[0] + label[0] + { start: 34, middle: 0, end: -34 }[align], at[1] + label[1]], 34, 10);
  }
  for (const { label } of Object.values(layout.regions)) take(label, 64, 14);
  take(layout.ornaments.volcano, 32, 28);
  return ([x, y]) => !taken.has(cell(x, y - 3));
}

/**
 * @param {Point[]} shape
 * @param {number} gap
 */
function fill(shape, gap) {
  const { left, top, right, bottom } = bounds(shape);
  /** @type {Point[]} */
  const points = [];
  for (let y = top, row = 0; y < bottom; y += gap * 0.8, row++) {
    for (let x = left + ((row % 2) * gap) / 2; x < right; x += gap) points.push([x, y]);
  }
  return points.filter((point) => encloses(shape, point));
}

/** @type {Record<string, {spots: (shape: Point[]) => Point[], jitter: number}>} */
const SCATTER = {
  mountains: { spots: (ridge) => spaced(curve(ridge), 7), jitter: 28 },
  crags: { spots: (ridge) => spaced(curve(ridge), 8), jitter: 20 },
  hills: { spots: (ridge) => spaced(curve(ridge), 15), jitter: 26 },
  forests: { spots: (shape) => fill(shape, 14), jitter: 9 },
  pines: { spots: (shape) => fill(shape, 13.5), jitter: 7 },
  marshes: { spots: (shape) => fill(shape, 20), jitter: 8 },
};

/** @param {Atlas} atlas */
export function drawScenery(atlas) {
  const { scenery, ornaments } = atlas.layout;
  const random = seeded(3);
  const isOpen = openGround(atlas);
  const stamps = Object.entries(SCATTER).flatMap(([kind, { spots, jitter }]) =>
    scenery[kind].flatMap(spots).map((spot) => ({
      href: `#board-${kind}-${Math.floor(random() * STAMPS[kind].length)}`,
      at: /** @type {Point} */ (spot.map((value) => value + (random() - 0.5) * jitter)),
      scale: (0.8 + random() * 0.4).toFixed(2),
    })),
  );
  const originals = Object.entries(STAMPS).flatMap(([kind, drawings]) =>
    drawings.map((draw, i) => svg("g", { id: `board-${kind}-${i}` }, ...draw())),
  );
  return [
    svg("defs", {}, ...originals),
    ...stamps
      .filter(({ at }) => isOpen(at))
      .sort((a, b) => a.at[1] - b.at[1])
      .map(({ href, at, scale }) =>
        svg("use", { href, transform: `${translate(at)} scale(${scale})` }),
      ),
    ...Object.entries(ornaments).map(([id, at]) =>
      svg("g", { transform: `${translate(at)} scale(1.2)` }, ...ORNAMENTS[id]()),
    ),
  ];
}
