/** The room on the map: what is taken, and where one more thing covers the least. */

/** @import {Area, Point} from "./types.js" */

const RINGS = [12, 24, 36, 48, 62, 76, 92, 112, 136];
const BEARINGS = 16;

/** @type {(middle: Point, size: Point) => Area} */
export const areaAt = ([x, y], [width, height]) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** @type {(a: Area, b: Area) => number} */
const shared = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** @type {(area: Area, others: Area[]) => number} */
export const covered = (area, others) => others.reduce((sum, each) => sum + shared(area, each), 0);

/**
 * A point, and then points ever farther from it.
 * @param {Point} point
 * @returns {Point[]}
 */
export const around = ([x, y]) => [
  [x, y],
  ...RINGS.flatMap((reach) =>
    Array.from({ length: BEARINGS }, (_, i) => {
      const angle = (2 * Math.PI * i) / BEARINGS;
      return /** @type {Point} */ ([x + reach * Math.sin(angle), y - reach * Math.cos(angle)]);
    }),
  ),
];

export class Room {
  #sheet;
  #taken;

  /**
   * @param {Point} size The sheet's.
   * @param {Area[]} taken
   */
  constructor([right, bottom], taken) {
    this.#sheet = { left: 0, top: 0, right, bottom };
    this.#taken = [...taken];
  }

  /**
   * Takes the first of the spots that is free, or else the one that hides the least.
   * @param {Point} size
   * @param {Point[]} spots
   */
  claim(size, spots) {
    let [best, least] = [spots[0], Infinity];
    for (const spot of spots) {
      const area = areaAt(spot, size);
      const offSheet = size[0] * size[1] - shared(area, this.#sheet);
      const hidden = covered(area, this.#taken) + offSheet;
      if (hidden < least) [best, least] = [spot, hidden];
      if (least < 1) break;
    }
    this.#taken.push(areaAt(best, size));
    return best;
  }
}
