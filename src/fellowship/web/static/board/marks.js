/** Highlights: what lies under the pieces, and the tags that lie over them. */

import { emblemOf } from "../art/emblems.js";
import { disc, sized, stroke, svg } from "../art/svg.js";
import { legs } from "./atlas.js";
import { along, beside, distance, lengthOf, spaced, trace, translate } from "./geometry.js";
import { arrowhead, litLine } from "./roads.js";
import { around } from "./room.js";
import { price, priceSize, tag, tagSize } from "./tokens.js";

/** @import {Atlas} from "./atlas.js" */
/** @import {Room} from "./room.js" */
/** @import {Mark, Marks, PlanStep, Point, Toll} from "./types.js" */

const PLAN = "#1550a8";

/** A tag that had to stand farther than this from what it speaks of is tied to it by a thread. */
const PLAINLY_NEAR = { place: 62, arrow: 20 };

/** @typedef {{part: SVGElement, size: Point, spots: Point[], subject: Point, near: number}} Tag */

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
 * Each planned step with its track, or none if it goes nowhere. Those on one road run side by side.
 * @param {Atlas} atlas
 * @param {PlanStep[]} plan
 */
const tracked = (atlas, plan) =>
  plan.map((planned, i) => {
    const { from, to } = planned;
    const earlier = plan.slice(0, i).filter((p) => p.from === from && p.to === to).length;
    const track = from !== to && beside(spaced(atlas.way(from, to), 8, 22), 7 + 12 * earlier);
    return { ...planned, track };
  });

/** @param {Point[]} track */
const arrow = (track) => [
  stroke(trace(track), "#fff", 9),
  stroke(trace(track), PLAN, 5.5),
  arrowhead(track, lengthOf(track) - 4, "M7 0-6 6.5-4 0-6-6.5z", PLAN, 1.7),
];

/**
 * A step's number and who takes it: on its arrow if there is room, or else beside.
 * @param {Atlas} atlas
 * @param {ReturnType<typeof tracked>[number]} planned
 * @returns {Tag}
 */
function stepTag(atlas, { to, character, step, track }) {
  const number = tag(String(step), PLAN);
  const [width] = tagSize(String(step));
  if (character) number.setAttribute("transform", translate([-10, 0]));
  const who = character ? [sized(emblemOf(character), 24, width / 2 - 2)] : [];
  const part = svg("g", { class: "plan-step" }, ...who, number);
  /** @type {Point} */
  const size = [width + (character ? 22 : 2), 26];
  if (!track) {
    const subject = atlas.at(to);
    return { part, size, subject, spots: around(subject), near: 0 };
  }
  const on = [0.45, 0.35, 0.55, 0.25, 0.65].map(
    (share) => along(track, lengthOf(track) * share).at,
  );
  const spots = [...on, ...around(on[0])];
  return { part, size, subject: on[0], spots, near: PLAINLY_NEAR.arrow };
}

/**
 * @param {Atlas} atlas
 * @param {Marks} marks
 */
export function marksUnder(
  atlas,
  { regions = {}, locations = {}, lines = [], route = [], plan = [] },
) {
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
    ...tracked(atlas, plan).flatMap(({ track }) => (track ? arrow(track) : [])),
  ];
}

/**
 * Tags stand where they hide no name, piece or other tag.
 * @param {Atlas} atlas
 * @param {Marks} marks
 * @param {Room} room
 */
export function marksOver(atlas, { locations = {}, warnings = {}, plan = [] }, room) {
  /** @type {(id: string, dx: number, part: SVGElement, size: Point) => Tag} */
  function corner(id, dx, part, size) {
    const subject = atlas.at(id);
    const dy = -25 * Math.sign(atlas.layout.locations[id].label[1]);
    /** @type {Point[]} */
    const spots = [[subject[0] + dx, subject[1] + dy], ...around(subject)];
    return { part, size, subject, spots, near: PLAINLY_NEAR.place };
  }
  /** @type {(id: string, dx: number, text: string, fill: string) => Tag} */
  const words = (id, dx, text, fill) => corner(id, dx, tag(text, fill), tagSize(text));
  const prices = Object.entries(locations).flatMap(([id, { toll, label }]) => {
    const tolls = tollsOf(toll);
    return [
      ...(tolls.length ? [corner(id, 34, price(tolls), priceSize(tolls))] : []),
      ...(label ? [words(id, -28, label, "var(--ink)")] : []),
    ];
  });
  const dangers = Object.entries(warnings).flatMap(([id, chance]) =>
    chance ? words(id, 52, `! ${percent(chance)}`, "var(--shadow)") : [],
  );
  const rings = Object.entries(warnings).map(([id, chance]) =>
    stroke(disc(...atlas.at(id), 21), "var(--shadow)", chance ? 3.5 : 2, {
      "stroke-dasharray": chance ? "5 6" : "2 5",
    }),
  );
  const steps = tracked(atlas, plan).map((planned) => stepTag(atlas, planned));
  const tags = [...dangers, ...prices, ...steps].map((each) => placed(each, room));
  return {
    threads: tags.flatMap(({ thread }) => thread),
    tags: [...rings, ...tags.map(({ standing }) => standing)],
  };
}

/**
 * @param {Tag} tag
 * @param {Room} room
 */
function placed({ part, size, spots, subject, near }, room) {
  const at = room.claim(size, spots);
  const d = trace([subject, at]);
  return {
    standing: svg("g", { class: "map-tag", transform: translate(at) }, part),
    thread: distance(subject, at) > near ? [stroke(d, "#fff", 5), stroke(d, "var(--ink)", 2)] : [],
  };
}
