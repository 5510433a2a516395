// How loud things are: this device's own setting, the same in all its tabs.

const STORED = "fellowship.sound";

/** @typedef {{effects: number, music: number, muted: boolean}} Volume Each level is 0 to 100. */

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {(level: unknown, usual: number) => number} */
const levelOr = (level, usual) =>
  typeof level === "number" && level >= 0 && level <= 100 ? level : usual;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORED) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @returns {Volume} */
export function volume() {
  const { effects, music, muted } = stored();
  return { effects: levelOr(effects, 80), music: levelOr(music, 50), muted: muted === true };
}

/** @param {Partial<Volume>} change */
export function setVolume(change) {
  localStorage.setItem(STORED, JSON.stringify({ ...volume(), ...change }));
  for (const listener of [...listeners]) listener();
}

/**
 * Call back after each change, until the result is called.
 * @param {() => void} listener
 */
export function onVolume(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

addEventListener("storage", ({ key }) => {
  if (key === STORED) for (const listener of [...listeners]) listener();
});
