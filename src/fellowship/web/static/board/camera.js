/** Pans and zooms the sheet inside its frame, by wheel, drag and pinch. */

import { between, distance } from "./geometry.js";

/** @import {Point} from "./types.js" */

/** At this scale names can be read and a place is 44 px across. */
const LEGIBLE = 0.75;
/** A frame that would show the whole sheet smaller than this starts zoomed in. */
const SMALLEST_OVERVIEW = 0.42;
/** What is nearer than this to the frame's edge may be under the decks or the buttons. */
const MARGIN = 70;
const CLOSEST = 2.6;
const DRAG_THRESHOLD = 6;
const SETTLE_MS = 160;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class Camera {
  /** True once the current press has moved the map, so that it is not also a click. */
  dragged = false;
  /** @type {Point} The point of the sheet in the middle of the frame. */
  #centre = [0, 0];
  /** @type {Point} The one that was asked for, which a smaller frame may yet let it be. */
  #aim = [0, 0];
  /** @type {Point} */
  #view = [0, 0];
  #scale = 0;
  /** The scale at which the sheet was last painted. A gesture only stretches that picture. */
  #painted = 0;
  #settling = 0;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #frame;
  #sheet;
  #size;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet
   * @param {Point} size
   */
  constructor(frame, sheet, size) {
    this.#frame = frame;
    this.#sheet = sheet;
    this.#size = size;
    new ResizeObserver(() => this.#resize()).observe(frame);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      frame.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    this.#resize();
  }

  fit() {
    this.#look(this.#centre, this.#whole);
  }

  /**
   * @param {number} factor
   * @param {Point} pivot Stays still; in pixels from the middle of the frame.
   */
  zoom(factor, pivot = [0, 0]) {
    const scale = clamp(this.#scale * factor, this.#whole, CLOSEST);
    const shift = 1 / this.#scale - 1 / scale;
    this.#look([this.#centre[0] + pivot[0] * shift, this.#centre[1] + pivot[1] * shift], scale);
  }

  /**
   * @param {Point} point
   * @param {boolean} glide
   */
  reveal(point, glide) {
    const inView = [0, 1].every(
      (k) => Math.abs(point[k] - this.#centre[k]) * this.#scale < this.#view[k] / 2 - MARGIN,
    );
    if (inView) return;
    const before = this.#sheet.style.transform;
    this.#look(point, this.#scale);
    const after = this.#sheet.style.transform;
    if (glide && before && before !== after) {
      this.#sheet.animate({ transform: [before, after] }, { duration: 300, easing: "ease-out" });
    }
  }

  /**
   * Where a point of the sheet is in the frame, or will be once the sheet has glided there.
   * @param {Point} point
   */
  inFrame(point) {
    const at = point.map((value, k) => this.#view[k] / 2 + (value - this.#centre[k]) * this.#scale);
    return { at: /** @type {Point} */ (at), scale: this.#scale };
  }

  /** The scale that shows the whole sheet. */
  get #whole() {
    return Math.min(this.#view[0] / this.#size[0], this.#view[1] / this.#size[1]);
  }

  #resize() {
    const { clientWidth, clientHeight } = this.#frame;
    if (!clientWidth || !clientHeight) return;
    const [fresh, fitted] = [this.#scale === 0, this.#scale === this.#whole];
    this.#view = [clientWidth, clientHeight];
    const opening = this.#whole < SMALLEST_OVERVIEW ? LEGIBLE : this.#whole;
    this.#look(this.#aim, fresh ? opening : fitted ? this.#whole : this.#scale);
    this.#paint();
  }

  /**
   * @param {Point} centre
   * @param {number} scale
   */
  #look(centre, scale) {
    this.#aim = centre;
    this.#centre = [...centre];
    if (!this.#whole) return;
    this.#scale = Math.max(scale, this.#whole);
    for (const k of [0, 1]) {
      const half = Math.min(this.#view[k] / this.#scale, this.#size[k]) / 2;
      this.#centre[k] = clamp(centre[k], half, this.#size[k] - half);
    }
    this.#place();
    this.#frame.dispatchEvent(new Event("board-look"));
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => this.#paint(), SETTLE_MS);
  }

  #paint() {
    this.#painted = this.#scale;
    this.#sheet.style.width = `${this.#size[0] * this.#scale}px`;
    this.#sheet.style.height = `${this.#size[1] * this.#scale}px`;
    this.#place();
  }

  #place() {
    const [x, y] = [0, 1].map((k) => Math.round(this.#view[k] / 2 - this.#centre[k] * this.#scale));
    const stretch = this.#scale / (this.#painted || this.#scale);
    this.#sheet.style.transform = `translate(${x}px, ${y}px) scale(${stretch})`;
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A touchpad's pinch arrives as small wheel steps with Ctrl held.
    const rate = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0018;
    this.zoom(Math.exp(clamp(-event.deltaY * rate, -0.4, 0.4)), this.#pointOf(event));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#pointers.set(event.pointerId, this.#pointOf(event));
    this.dragged = this.#pointers.size > 1;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#pointOf(event);
    if (!this.dragged && distance(before, now) < DRAG_THRESHOLD) return;
    this.dragged = true;
    this.#frame.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, now);
    const share = 1 / this.#pointers.size / this.#scale;
    const [x, y] = [0, 1].map((k) => this.#centre[k] - (now[k] - before[k]) * share);
    this.#look([x, y], this.#scale);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    this.zoom(
      (distance(now, other) || 1) / (distance(before, other) || 1),
      between(now, other, 0.5),
    );
  }
}
