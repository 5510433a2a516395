// A date's deal, as the server tells it. Dates are the player's own, written as 2027-01-04.

import { ApiError, api } from "../lib/api.js";
import { language, t } from "../lib/words.js";

/** @import {Day} from "payloads" */

const ASK_AGAIN_MS = 1500;

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} how
 */
export const inWords = (day, how) =>
  new Date(day).toLocaleDateString(language(), { ...how, timeZone: "UTC" });

/** @param {string} day */
export const titleOfDay = (day) =>
  day === today()
    ? t("daily-title")
    : t("daily-of", { day: inWords(day, { day: "numeric", month: "long" }) });

/** @param {string} day */
export const loadDay = (day) => api("GET", `/api/daily/${day}`);

/**
 * Show it, and again when the computer has finished its game.
 * @param {Day} day
 * @param {(day: Day) => void} show
 * @param {() => boolean} isWanted
 */
export async function followDay(day, show, isWanted) {
  show(day);
  let { thinking } = day;
  while (thinking && isWanted()) {
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    const next = await loadDay(day.day).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return day; // a server that is restarting will answer again
    });
    thinking = next.thinking;
    if (!thinking) show(next);
  }
}

/** @param {Day} day */
export const finished = ({ tries }) => tries.filter(({ result }) => result.outcome);
