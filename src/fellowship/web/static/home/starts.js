// The title screen's large buttons. The first is the one obvious thing to do next.

import { finished, inWords, today } from "../daily/day.js";
import { openDay } from "../daily/dialog.js";
import { go } from "../lib/address.js";
import { createGame } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { name, t } from "../lib/words.js";
import { FIRST_GAME } from "./choice.js";
import { titleOf } from "./games.js";
import { openSetup } from "./setup.js";

/** @import {Day} from "payloads" */
/** @import {Summary} from "./games.js" */

/** @typedef {{key: string, label: string, about: string, href?: string, onclick?: unknown}} Start */

const quickStart = oneAtATime(async () => go(`/game/${await createGame(FIRST_GAME)}`));
const daily = oneAtATime(() => openDay());
const newGame = oneAtATime(() => openSetup(new URLSearchParams()));

/**
 * Two of them. A first game is offered until one has been finished, and then today's deal.
 * @param {Summary[]} recent
 * @param {Day | undefined} day which on the static site comes seconds after the list of games
 * @returns {Start[]}
 */
export function starts(recent, day) {
  const latest = recent.find(({ outcome }) => !outcome);
  const over = recent.filter(({ outcome }) => outcome);
  const resume = latest && {
    key: "continue",
    label: "home-continue",
    about: t("home-continue-which", { title: titleOf(latest), turn: latest.turn }),
    href: `/game/${latest.id}`,
  };
  const first = {
    key: "quick-start",
    label: "home-quick-start",
    about: t("home-quick-start-what"),
    onclick: quickStart,
  };
  const learn = {
    key: "learn",
    label: "learn-title",
    about: t("learn-invitation"),
    href: "/learn",
  };
  if (!over.length && !day?.seasoned) return resume ? [resume, first] : [first, learn];
  const deal = { key: "daily-title", label: "daily-title", about: aboutDay(day), onclick: daily };
  const fresh = {
    key: "home-new-game",
    label: "home-new-game",
    about: t("home-new-game.what"),
    onclick: newGame,
  };
  if (resume) return [resume, latest.day === today() ? fresh : deal];
  const done = day ? finished(day).length : over.some((game) => game.day === today());
  return done ? [fresh, deal] : [deal, fresh];
}

/** @param {Day} [day] */
function aboutDay(day) {
  if (!day) return inWords(today(), { dateStyle: "long" });
  const outcome = finished(day)[0]?.result.outcome;
  const state = day.under_way ? "under-way" : outcome;
  const { days } = day.streak;
  const parts = [
    state ? t(`daily-state.${state}`) : name(day.difficulty),
    days > 0 && t("daily-streak", { count: days }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(start: Start, place: number) => HTMLElement} */
export const startButton = ({ key, label, about, href, onclick }, place) =>
  h(
    href ? "a" : "button",
    {
      class: ["button large", !place && "primary"],
      "data-key": key,
      "data-testid": key,
      href,
      onclick,
    },
    t(label),
    h("small", null, about),
  );
