/** Highlights: what lies under the pieces, and the tags that lie over them. */

import { emblemOf } from "../art/emblems.js";
import { disc, sized, stroke, svg } from "../art/svg.js";
import { legs } from "./atlas.js";
import { along, beside, lengthOf, spaced, trace, translate } from "./geometry.js";
import { arrowhead, litLine } from "./roads.js";
import { price, tag } from "./tokens.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Mark, Marks, PlanStep, Point, Toll} from "./types.js" */

const PLAN = "#1550a8";

/** @type {(at: Point, dx: number, dy: number, ...parts: SVGElement[]) => SVGElement} */
const near = ([x, y], dx, dy, ...parts) =>
  svg("g", { transform: translate([x + dx, y + dy]) }, ...parts);

/**
 * @param {Mark["toll"]} toll
 * @returns {Toll[]}
 */
function tollsOf(toll) {
  if (!toll) return [];
  if (typeof toll.symbol === "string") return [{ symbol: toll.symbol, count: toll.count }];
  return Object.entries(toll).flatMap(([symbol, n]) => (n ? { symbol, count: Number(n) } : []));
}

/**
 * Rounding never makes a risk look impossible or certain.
 * @param {number} chance
 */
function percent(chance) {
  if (chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/**
 * @param {Atlas} atlas
 * @param {string[]} places
 */
function road(atlas, places) {
  const ways = legs(places).filter(([from, to]) => from !== to);
  const d = ways.map((ends) => trace(atlas.way(...ends))).join("");
  if (!d) return [];
  return [
    stroke(d, "var(--ink)", 11),
    stroke(d, "var(--gold-bright)", 8),
    stroke(d, "var(--ink)", 3.5, { "stroke-dasharray": "0 10" }),
  ];
}

/**
 * @param {Atlas} atlas
 * @param {PlanStep} planned
 * @param {number} earlier How many earlier steps were planned on the same spot.
 */
function planArrow(atlas, { from, to, character, step }, earlier) {
  const number = [
    ...(character ? [sized(emblemOf(character), 24, 19)] : []),
    tag(String(step), PLAN),
  ];
  if (from === to) return [near(atlas.at(to), 34, -26 - 24 * earlier, ...number)];
  const track = beside(spaced(atlas.way(from, to), 8, 22), 7 + 12 * earlier);
  const length = lengthOf(track);
  return [
    stroke(trace(track), "#fff", 9),
    stroke(trace(track), PLAN, 5.5),
    arrowhead(track, length - 4, "M7 0-6 6.5-4 0-6-6.5z", PLAN, 1.7),
    near(along(track, length * 0.42).at, -8, 0, ...number),
  ];
}

/**
 * @param {Atlas} atlas
 * @param {Marks} marks
 */
export function marksUnder(atlas, { regions = {}, locations = {}, lines = [], route = [] }) {
  return [
    ...Object.entries(regions).map(([id, { kind }]) =>
      svg("path", { class: `lit-region ${kind}`, d: `${trace(atlas.shapes[id])}z` }),
    ),
    ...lines.map((id) => litLine(atlas, id)),
    ...road(atlas, route),
    ...Object.entries(locations).map(([id, { kind }]) =>
      svg(
        "g",
        { class: `lit-place ${kind}`, transform: translate(atlas.at(id)) },
        svg("circle", { class: "aura", r: 34 }),
        svg("circle", { class: "rim", r: 26 }),
        svg("circle", { class: "band", r: 26 }),
      ),
    ),
  ];
}

/**
 * @param {Atlas} atlas
 * @param {Marks} marks
 */
export function marksOver(atlas, { locations = {}, warnings = {}, plan = [] }) {
  /** @type {(id: string, dx: number, part: SVGElement) => SVGElement} */
  const corner = (id, dx, part) =>
    near(atlas.at(id), dx, -25 * Math.sign(atlas.layout.locations[id].label[1]), part);
  const tags = Object.entries(locations).flatMap(([id, { toll, label }]) => {
    const tolls = tollsOf(toll);
    return [
      ...(tolls.length ? [corner(id, 28, price(tolls))] : []),
      ...(label ? [corner(id, -24, tag(label, "var(--ink)"))] : []),
    ];
  });
  const dangers = Object.entries(warnings).flatMap(([id, chance]) => [
    stroke(disc(...atlas.at(id), 21), "var(--shadow)", chance ? 3.5 : 2, {
      "stroke-dasharray": chance ? "5 6" : "2 5",
    }),
    ...(chance ? [corner(id, 52, tag(`! ${percent(chance)}`, "var(--shadow)"))] : []),
  ]);
  const arrows = plan.map((planned, i) => {
    const same = plan.slice(0, i).filter((p) => p.from === planned.from && p.to === planned.to);
    return svg("g", { class: "plan-step" }, ...planArrow(atlas, planned, same.length));
  });
  return [...dangers, ...tags, ...arrows];
}
