/** White paths, battle lines and tolls. */

import { disc, edged, solid, stroke, svg } from "../art/svg.js";
import { colourOf, legs } from "./atlas.js";
import { along, beside, lengthOf, trace, translate } from "./geometry.js";
import { areaAt } from "./room.js";
import { price, priceSize } from "./tokens.js";

/** @import {Atlas, Step} from "./atlas.js" */
/** @import {Point} from "./types.js" */

const LANE_GAP = 6;
const ARROW_GAP = 150;
const BED = "var(--parchment-light)";

/**
 * Each colour has its own dashes and its own arrowhead.
 * @type {Record<string, {dashes: string, head: string}>}
 */
const LINE_STYLES = {
  lime: { dashes: "7 4", head: "M7 0-5 6V-6z" },
  purple: { dashes: "none", head: "M8 0-6 6.5-2 0-6-6.5z" },
  orange: { dashes: "16 4", head: "M8 0 1 6V2l-7 4V-6l7 4v-4z" },
  pink: { dashes: "3 2.5", head: `M9 0 0 6V-6z${disc(-4, 0, 3.2)}` },
  teal: { dashes: "13 3 3 3", head: "M7 0 0 6.5h-6L0 0l-6-6.5h6z" },
  yellow: { dashes: "11 1.5 11 6", head: "M9 0-2 6-6 0l4-6z" },
  green: { dashes: "10 2.5 2.5 2.5 2.5 2.5", head: "M8 0-2 5v2h-4V-7h4v2z" },
};

/**
 * A colour's own track along a step, in the direction of march.
 * @param {Step} step
 * @param {string} colour
 */
function lane({ line, lanes }, colour) {
  const place = [...lanes.keys()].indexOf(colour) - (lanes.size - 1) / 2;
  const track = beside(line, place * LANE_GAP);
  return { track: lanes.get(colour) ? track : track.toReversed(), place };
}

/**
 * @param {Point[]} track
 * @param {number} reach
 * @param {string} head
 * @param {string} colour
 */
export function arrowhead(track, reach, head, colour, scale = 1) {
  const { at, heading } = along(track, reach);
  return solid(head, colour, {
    ...edged(BED, 1.8),
    "paint-order": "stroke",
    transform: `${translate(at)} rotate(${heading.toFixed(1)}) scale(${scale})`,
  });
}

/**
 * @param {Step} step
 * @param {string} colour
 */
function laneLine(step, colour, width = 3.4) {
  const d = trace(lane(step, colour).track);
  const paint = `var(--line-${colour})`;
  const dashes = { "stroke-dasharray": LINE_STYLES[colour].dashes, "stroke-linecap": "butt" };
  return [stroke(d, paint, width, { "stroke-opacity": 0.25 }), stroke(d, paint, width, dashes)];
}

/**
 * Arrowheads are staggered from lane to lane, and stand aside for a toll.
 * @param {Step} step
 * @param {string} colour
 */
function laneArrows(step, colour, scale = 1) {
  const { track, place } = lane(step, colour);
  const length = lengthOf(track);
  const count = Math.max(1, Math.round(length / ARROW_GAP));
  const stagger = place * (step.lanes.get(colour) ? 13 : -13);
  return Array.from({ length: count }, (_, i) => {
    const reach = (length * (i + 0.5)) / count;
    const aside = step.toll && Math.abs(reach - length / 2) < 20 ? 27 + stagger / 2 : stagger;
    const { head } = LINE_STYLES[colour];
    return arrowhead(track, reach + aside, head, `var(--line-${colour})`, scale);
  });
}

/** @param {Step} step */
function bed({ line, lanes }) {
  const d = trace(line);
  if (lanes.size) return [stroke(d, BED, lanes.size * LANE_GAP + 1, { "stroke-opacity": 0.8 })];
  return [stroke(d, "#6a5636", 6.2), stroke(d, "#fffdf5", 4.2)];
}

/** @param {Point[]} line */
const halfway = (line) => along(line, lengthOf(line) / 2).at;

/** @param {Step} step */
const tollSign = ({ line, toll }) =>
  toll ? [svg("g", { transform: translate(halfway(line)) }, price([toll]))] : [];

/** @param {Atlas} atlas */
export const tollAreas = ({ steps }) =>
  [...steps.values()].flatMap(({ line, toll }) =>
    toll ? areaAt(halfway(line), priceSize([toll])) : [],
  );

/** @param {Atlas} atlas */
export function drawRoads(atlas) {
  const steps = [...atlas.steps.values()];
  /** @type {(draw: (step: Step, colour: string) => SVGElement[]) => SVGElement[]} */
  const everyLane = (draw) =>
    steps.flatMap((step) => [...step.lanes.keys()].flatMap((colour) => draw(step, colour)));
  return [
    ...steps.flatMap(bed),
    ...everyLane(laneLine),
    ...everyLane(laneArrows),
    ...steps.flatMap(tollSign),
  ];
}

/**
 * One battle line, lit from end to end.
 * @param {Atlas} atlas
 * @param {string} id
 */
export function litLine(atlas, id) {
  const colour = colourOf(id);
  const steps = legs(atlas.board.lines[id]).flatMap((ends) => atlas.step(...ends) ?? []);
  const d = steps.map((step) => trace(lane(step, colour).track)).join("");
  return svg(
    "g",
    {},
    stroke(d, `var(--line-${colour})`, 24, { "stroke-opacity": 0.4 }),
    stroke(d, "#fff", 12),
    ...steps.flatMap((step) => laneLine(step, colour, 6.5)),
    ...steps.flatMap((step) => laneArrows(step, colour, 1.6)),
    ...steps.flatMap(tollSign),
  );
}
