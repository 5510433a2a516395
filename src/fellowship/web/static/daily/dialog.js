// A date's deal: its set-up before it is played, and afterwards its results, to share.

import { icon } from "../art/icons.js";
import { go, href } from "../lib/address.js";
import { api, playDay } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { copyButton, oneAtATime } from "../lib/forms.js";
import { name, t } from "../lib/words.js";
import { finished, followDay, inWords, loadDay, titleOfDay, today } from "./day.js";
import { linesOf, scores } from "./scores.js";

/** @import {Day, Try, Weekday} from "payloads" */

const MARKS = { won: "ring", lost: "check" };

/**
 * @param {string} date
 * @param {string} [game] the try to share, if not the latest
 */
export async function openDay(date = today(), game = undefined) {
  const [first, { online }] = await Promise.all([loadDay(date), api("GET", "/api/server")]);
  // A server's address is its owner's to give out, and most are of no use to a friend.
  const link = online ? "" : href("/");
  const body = h("div", { class: "day" });
  const dialog = openDialog({ title: titleOfDay(date), class: "sheet" }, body);
  /** @param {Day} day */
  function draw(day) {
    const tries = finished(day);
    const shared = tries.find(({ result }) => result.game === game) ?? tries.at(-1);
    const when = inWords(date, { weekday: "long", day: "numeric", month: "long" });
    fill(
      body,
      h("p", { class: "eyebrow" }, when, " · ", name(day.difficulty)),
      shared ? results(day, [...new Set([tries[0], shared])], link) : setUp(day),
      week(day),
      onward(day, dialog),
    );
  }
  followDay(first, draw, () => dialog.open);
  /** @type {HTMLElement | null} */ (body.querySelector(".primary"))?.focus();
}

/** @param {Day} day */
function setUp({ characters, objectives }) {
  /** @type {(ids: string[], picture?: string) => HTMLElement} */
  const list = (ids, picture) =>
    h(
      "ul",
      { class: picture ? "day-cards" : "day-cards cast" },
      ids.map((id) => h("li", null, icon(picture ?? id), name(id))),
    );
  return [h("p", null, t("daily-what")), list(characters), list(objectives, "objective")];
}

/**
 * @param {Day} day
 * @param {Try[]} tries the first, and the one to share
 * @param {string} link
 */
function results(day, tries, link) {
  const lines = h(
    "textarea",
    { readonly: true, "aria-label": t("daily-lines"), "data-key": "lines", rows: 4 },
    linesOf(day, tries[tries.length - 1], link),
  );
  const copy = copyButton(lines, t("daily-copy"));
  copy.classList.toggle("primary", !day.under_way);
  return [scores(day, tries), h("div", { class: "day-lines" }, lines, copy)];
}

/** @param {Day} day */
function week({ day: date, streak }) {
  /** @param {Weekday} weekday */
  const cell = ({ day, difficulty, outcome }) => {
    const about = [
      inWords(day, { weekday: "long" }),
      name(difficulty),
      outcome && t(`home-${outcome}`),
    ];
    const label = about.filter(Boolean).join(", ");
    return h(
      "li",
      { class: outcome, title: label, "aria-current": day === date ? "date" : null },
      h("small", { "aria-hidden": true }, inWords(day, { weekday: "short" })),
      h("span", { role: "img", "aria-label": label }, outcome && icon(MARKS[outcome])),
    );
  };
  const { days, longest } = streak;
  return h(
    "section",
    { class: "day-week", "aria-label": t("daily-week") },
    h("ol", { class: "weekdays" }, streak.week.map(cell)),
    h(
      "p",
      { class: "soft" },
      days ? h("b", null, t("daily-streak", { count: days })) : t("daily-no-streak"),
      longest > days && ` · ${t("daily-longest", { count: longest })}`,
    ),
  );
}

/**
 * @param {Day} day
 * @param {HTMLDialogElement} dialog
 */
function onward(day, dialog) {
  /** @type {(label: string, action: () => Promise<unknown>, primary: boolean) => HTMLElement} */
  const button = (label, action, primary) =>
    h(
      "button",
      {
        class: ["button", primary && "large primary"],
        "data-key": "play",
        onclick: oneAtATime(action),
      },
      t(label),
    );
  const play = async () => go(`/game/${await playDay(day.day)}`);
  if (day.under_way) return button("daily-resume", play, true);
  if (day.day !== today())
    return button("daily-title", () => openDay().then(() => dialog.close()), false);
  if (!day.tries.length) return button("daily-play", play, true);
  const over = finished(day).length > 0;
  return h(
    "div",
    { class: "day-again" },
    h("p", { class: "soft" }, over && `${t("daily-next")} `, t("daily-again-what")),
    button("daily-again", play, !over),
  );
}
