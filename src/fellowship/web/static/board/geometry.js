/** Points, and lines made of them. */

/** @import {Area, Point} from "./types.js" */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** @type {(point: Point) => string} */
export const translate = ([x, y]) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** @type {(line: Point[]) => string} */
export const trace = (line) =>
  `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @type {(line: Point[]) => number} */
export const lengthOf = (line) =>
  line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);

/**
 * The same scatter on every visit, so that the map is one drawing.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

/**
 * The point so far along a line, and the line's heading there in degrees.
 * @param {Point[]} line
 * @param {number} reach
 */
export function along(line, reach) {
  let [i, left] = [1, reach];
  for (; i < line.length - 1 && left > distance(line[i - 1], line[i]); i++) {
    left -= distance(line[i - 1], line[i]);
  }
  const [a, b] = [line[i - 1], line[i]];
  const heading = (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
  return { at: between(a, b, left / (distance(a, b) || 1)), heading };
}

/**
 * Evenly spaced points of a line, about `gap` apart, less `margin` at each end.
 * @param {Point[]} line
 * @param {number} gap
 */
export function spaced(line, gap, margin = 0) {
  const length = lengthOf(line) - 2 * margin;
  const parts = Math.max(1, Math.round(length / gap));
  return Array.from({ length: parts + 1 }, (_, i) => along(line, margin + (length * i) / parts).at);
}

/**
 * A Catmull-Rom curve through the points.
 * @param {Point[]} points
 * @returns {Point[]}
 */
export function curve(points, detail = 10) {
  if (points.length < 3) return points;
  const last = points.length - 1;
  return Array.from({ length: last * detail + 1 }, (_, n) => {
    const [i, t] = [Math.floor(n / detail), (n % detail) / detail];
    const [a, b, c, d] = [i - 1, i, i + 1, i + 2].map(
      (k) => points[Math.max(0, Math.min(last, k))],
    );
    const blend = (/** @type {number} */ k) =>
      b[k] +
      (t * (c[k] - a[k]) +
        t ** 2 * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k]) +
        t ** 3 * (3 * (b[k] - c[k]) + d[k] - a[k])) /
        2;
    return [blend(0), blend(1)];
  });
}

/**
 * The line moved sideways.
 * @param {Point[]} line
 * @param {number} shift
 * @returns {Point[]}
 */
export const beside = (line, shift) =>
  line.map(([x, y], i) => {
    const [a, b] = [line[i - 1] ?? line[i], line[i + 1] ?? line[i]];
    const scale = shift / distance(a, b);
    return [x - (b[1] - a[1]) * scale, y + (b[0] - a[0]) * scale];
  });

/**
 * A hand-drawn line from a to b. It depends only on its ends, so two regions agree on a border.
 * @param {Point} a
 * @param {Point} b
 * @param {number} wobble
 * @returns {Point[]} All its points but b.
 */
export function ragged(a, b, wobble) {
  const length = distance(a, b);
  if (length < 7) return [a];
  const middle = between(a, b, 0.5);
  const side = Math.sign(a[0] - b[0] || a[1] - b[1]);
  const push = side * wobble * (seeded(Math.round(middle[0] * 7919 + middle[1] * 104729))() - 0.5);
  /** @type {Point} */
  const bent = [middle[0] - (b[1] - a[1]) * push, middle[1] + (b[0] - a[0]) * push];
  return [...ragged(a, bent, wobble), ...ragged(bent, b, wobble)];
}

/** @type {(shape: Point[]) => [Point, Point][]} */
export const sides = (shape) => shape.map((point, i) => [point, shape[(i + 1) % shape.length]]);

/** @type {(shape: Point[], point: Point) => boolean} */
export function encloses(shape, [x, y]) {
  const crossed = sides(shape).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]),
  );
  return crossed.length % 2 === 1;
}

/** @type {(points: Point[]) => Area} */
export function bounds(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}
