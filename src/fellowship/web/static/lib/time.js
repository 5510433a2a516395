// Times in words.

import { language } from "./words.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * Such as "3 days ago"; at the least a minute, since two clocks never quite agree.
 * @param {number} then in seconds, as the server counts
 */
export function ago(then) {
  const seconds = Math.max(Date.now() / 1000 - then, 60);
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? UNITS[2];
  return new Intl.RelativeTimeFormat(language()).format(-Math.floor(seconds / length), unit);
}
