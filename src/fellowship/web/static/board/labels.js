/** The names of locations and regions. */

import { svg } from "../art/svg.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Area, Namer} from "./types.js" */

const LEADING = 15;
const LONGEST_PLACE_LINE = 12;
const LONGEST_REGION_LINE = 10;

/**
 * A long name in two lines, as even as its spaces allow.
 * @param {string} name
 * @param {number} longest
 */
function wrap(name, longest) {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  if (name.length <= longest || !spaces.length) return [name];
  const [cut] = spaces.sort(
    (a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length),
  );
  return [name.slice(0, cut), name.slice(cut + 1)];
}

/**
 * @param {string[]} lines
 * @param {number} x
 * @param {number} y The middle of the first line.
 */
const rows = (lines, x, y, leading = LEADING) =>
  lines.map((line, i) => svg("tspan", { x, y: y + 5 + i * leading }, line));

/**
 * A second line grows away from the place.
 * @param {Atlas} atlas
 * @param {Namer} name
 */
export const placeNames = ({ layout, board }, name) =>
  Object.entries(layout.locations).map(([id, { at, label, align, narrow }]) => {
    const lines = wrap(name(id), narrow ? 0 : LONGEST_PLACE_LINE);
    const y = at[1] + label[1] - (label[1] < 0 ? (lines.length - 1) * LEADING : 0);
    const style = board.locations[id].red ? "place-name red" : "place-name";
    const text = { class: style, "text-anchor": align, "data-name-of": id };
    return svg("text", text, ...rows(lines, at[0] + label[0], y));
  });

/**
 * @param {Atlas} atlas
 * @param {Namer} name
 */
export const regionNames = ({ layout }, name) =>
  Object.entries(layout.regions).map(([id, { label, tint }]) => {
    const lines = wrap(name(id), LONGEST_REGION_LINE);
    const y = label[1] - (lines.length - 1) * 9;
    const text = svg("text", { class: "region-name" }, ...rows(lines, label[0], y, 18));
    text.dataset.nameOf = id;
    text.style.setProperty("--tint", tint);
    return text;
  });

/**
 * The room that each line of the names takes. They must be on the page.
 * @param {SVGElement} names
 * @returns {Area[]}
 */
export const nameAreas = (names) =>
  [...names.querySelectorAll("tspan")].map((line) => {
    const { x, y, width, height } = line.getBBox();
    return { left: x, top: y + 1, right: x + width, bottom: y + height - 1 };
  });
