// Tells a double click from two taps that were meant.
//
// A quick second press counts if it is on the same control and the question is still the same:
// Muster, Muster; Rout, Rout. On anything that the first has only just brought up, it is a slip.

/** Too soon to have read something new. */
const QUICK_MS = 400;
/** Too soon to be counting: a mouse that makes a move twice in this time was double-clicked. */
const BOUNCE_MS = 140;
const SAME_SPOT_PX = 24;

const ANSWERS = "game-prompt, game-hand, game-board, .stage, dialog, .hint";
const CONTROLS = "button, label, a, [data-location], [data-region], [data-character]";

/**
 * @typedef {object} Moment
 * @property {string} question Changes whenever something else is asked.
 * @property {number} sent How many moves have been sent.
 */

/**
 * What a control is, however often it is redrawn. One whose deed changes says it in `data-means`.
 * @param {Element} control
 */
function identity(control) {
  const { means, key, location, region, character } = /** @type {HTMLElement} */ (control).dataset;
  return (
    means ?? key ?? location ?? region ?? character ?? control.ariaLabel ?? control.textContent
  );
}

/** @param {Event} event */
function controlAt({ target }) {
  if (!(target instanceof Element)) return null;
  const area = target.closest(ANSWERS);
  return area && (target.closest(CONTROLS) ?? (area.matches("game-board") ? area : null));
}

/** @param {() => Moment} now */
export function guardTaps(now) {
  let finger = false;
  /** @type {Moment & {event: MouseEvent, control: Element | null, slip: boolean} | undefined} */
  let press;

  /** @type {(control: Element | null) => boolean} Whether it means what the last press did. */
  const isAgain = (control) => {
    if (!control || !press?.control || identity(control) !== identity(press.control)) return false;
    return identity(control) === "undo" || now().question === press.question;
  };

  /** @type {(event: MouseEvent, control: Element | null) => boolean} */
  const isSlip = (event, control) => {
    if (!press || !control) return false;
    const { timeStamp, clientX, clientY } = press.event;
    const gap = event.timeStamp - timeStamp;
    // Not every phone counts its taps.
    const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < SAME_SPOT_PX;
    if (gap > QUICK_MS || !(finger ? near : event.detail > 1)) return false;
    return !isAgain(control) || (!finger && gap < BOUNCE_MS && now().sent !== press.sent);
  };

  const capture = { capture: true };
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      finger = pointerType !== "mouse";
      press &&= { ...press, slip: false };
    },
    capture,
  );
  addEventListener(
    "mousedown",
    (event) => {
      const control = controlAt(event);
      const slip = isSlip(event, control);
      // After a slip, what was last meant stays the measure: a triple click is no better.
      press = slip && press ? { ...press, event, slip } : { ...now(), event, control, slip };
    },
    capture,
  );
  addEventListener(
    "mouseup",
    (event) => {
      // The answer to the last click redrew the button under this one, and so no click will come.
      const heir = controlAt(event);
      if (event.button || !press || press.slip || press.control?.isConnected) return;
      if (heir instanceof HTMLButtonElement && isAgain(heir)) heir.click();
    },
    capture,
  );
  addEventListener(
    "click",
    (event) => {
      if (!press?.slip || !event.detail) return; // a key's click has no press
      event.stopPropagation();
      event.preventDefault();
    },
    capture,
  );
}
