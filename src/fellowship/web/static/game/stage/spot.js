// Where on the stage something hides the least.

/** @import {Point} from "../../board/types.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Patch */

const EDGE = 8;

/** @type {(from: number, length: number, other: number, otherLength: number) => number} */
const shared = (from, length, other, otherLength) =>
  Math.max(0, Math.min(from + length, other + otherLength) - Math.max(from, other));

/** @type {(one: Patch, other: Patch) => number} */
export const overlap = (one, other) =>
  shared(one.x, one.width, other.x, other.width) * shared(one.y, one.height, other.y, other.height);

/** @type {(centre: Point, across: number, down?: number) => Patch} */
export const around = ([x, y], across, down = across) => ({
  x: x - across,
  y: y - down,
  width: 2 * across,
  height: 2 * down,
});

/** @param {HTMLElement} element */
export const patchOf = (element) => ({
  x: element.offsetLeft,
  y: element.offsetTop,
  width: element.offsetWidth,
  height: element.offsetHeight,
});

/**
 * Put an element, whole, at the first of the centres where it costs the least.
 * @param {HTMLElement} element A child of the stage.
 * @param {Point[]} centres
 * @param {(patch: Patch) => number} cost
 */
export function put(element, centres, cost) {
  const { clientWidth = 0, clientHeight = 0 } = element.parentElement ?? {};
  const { width, height } = patchOf(element);
  const patches = centres.map(([x, y]) => ({
    x: Math.max(EDGE, Math.min(x - width / 2, clientWidth - width - EDGE)),
    y: Math.max(EDGE, Math.min(y - height / 2, clientHeight - height - EDGE)),
    width,
    height,
  }));
  const best = patches.reduce((one, other) => (cost(other) < cost(one) ? other : one));
  element.style.left = `${Math.round(best.x)}px`;
  element.style.top = `${Math.round(best.y)}px`;
  return best;
}
