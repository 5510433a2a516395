/** What can be pointed at or focused: one button for each location and each region. */

import { svg } from "../art/svg.js";
import { distance, trace } from "./geometry.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Pick, Point} from "./types.js" */

const PLACE_RADIUS = 30;
const PLATE = { width: 96, height: 44, rx: 22 };

/** @type {Record<string, Point>} */
export const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @param {Atlas} atlas
 * @returns {Map<string, SVGElement>}
 */
export function placeButtons({ layout }) {
  const button = { class: "spot", role: "button", tabindex: -1 };
  const buttons = new Map();
  for (const [id, { watch }] of Object.entries(layout.regions)) {
    const plate = svg("rect", { ...button, ...PLATE, "data-region": id });
    movePlate(plate, watch);
    buttons.set(id, plate);
  }
  for (const [id, { at }] of Object.entries(layout.locations)) {
    const circle = { cx: at[0], cy: at[1], r: PLACE_RADIUS };
    buttons.set(id, svg("circle", { ...button, ...circle, "data-location": id }));
  }
  return buttons;
}

/**
 * A region's button goes with its Nazgûl and the Eye.
 * @param {SVGElement} button
 * @param {Point} middle
 */
export function movePlate(button, [x, y]) {
  button.setAttribute("x", String(x - PLATE.width / 2));
  button.setAttribute("y", String(y - PLATE.height / 2));
}

/**
 * While a region can be picked, all of its land is the button.
 * @param {Atlas} atlas
 * @param {string} id
 */
export const regionGround = (atlas, id) =>
  svg("path", { class: "ground", d: `${trace(atlas.shapes[id])}z`, "data-name-of": id });

/**
 * @param {Atlas} atlas
 * @param {EventTarget | null} target
 * @returns {Pick | null}
 */
export function pickAt(atlas, target) {
  const selector = "[data-character], [data-location], [data-region], [data-name-of]";
  const element = target instanceof Element && target.closest(selector);
  if (!(element instanceof SVGElement)) return null;
  const { character, location, region, nameOf = "" } = element.dataset;
  if (character) return { kind: "character", id: character };
  const id = location ?? region ?? nameOf;
  return { kind: id in atlas.board.locations ? "location" : "region", id };
}

/**
 * The place that an arrow key leads to: near, and as straight ahead as can be.
 * @param {Atlas} atlas
 * @param {string} from
 * @param {Point} direction
 */
export function neighbour(atlas, from, [dx, dy]) {
  const { locations, regions } = atlas.board;
  const start = atlas.at(from);
  const ahead = Object.keys(from in locations ? locations : regions).flatMap((id) => {
    const end = atlas.at(id);
    const length = distance(start, end);
    const straightness = ((end[0] - start[0]) * dx + (end[1] - start[1]) * dy) / length;
    return straightness > 0.4 ? { id, cost: length / straightness ** 2 } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost).at(0)?.id;
}
