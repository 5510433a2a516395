// The record: what has been won, and what is left to do.

import { icon } from "../art/icons.js";
import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { language, name, t } from "../lib/words.js";
import { FIRST_GAME } from "./choice.js";
import { shareBar } from "./hardness.js";
import { openSetup } from "./setup.js";

/** @import {Goal, Outset, Quest} from "payloads" */
/** @import {Child} from "../lib/dom.js" */

export async function openRecord() {
  const { played, wins, quests, objectives, characters } = await api("GET", "/api/record");
  const levels = quests.flatMap(({ goals }) => goals);
  openDialog(
    { title: t("home-record"), class: "wide sheet" },
    h(
      "div",
      { class: "sheet-body record", tabindex: 0 },
      h("p", null, t("record-total", { wins, games: played })),
      part("record-scenarios", levels, h("div", { class: "quests" }, quests.map(quest))),
      part("record-objectives", objectives, cards(objectives, "objective")),
      part("record-characters", characters, cards(characters)),
      h("p", { class: "soft" }, t("record-what")),
    ),
  );
}

/**
 * @param {string} heading
 * @param {Goal[]} goals
 * @param {Child} body
 */
function part(heading, goals, body) {
  const met = goals.filter(({ wins }) => wins).length;
  const progress = shareBar(met / goals.length, `${met}/${goals.length}`);
  return h(
    "section",
    { "data-part": heading },
    h("header", null, h("h3", null, t(heading)), progress),
    body,
  );
}

/** @param {Quest} quest */
function quest({ scenario, goals, extras }) {
  const title = scenario ? name(scenario) : t("record-other-objectives");
  return h(
    "div",
    { class: ["quest", !scenario && "other"], role: "group", "aria-label": title },
    h("h4", null, title),
    h(
      "ul",
      { class: "goals" },
      [...goals, ...extras].map((goal) => tile(goal, "play", false)),
    ),
  );
}

/**
 * Those that are left to do come last.
 * @param {Goal[]} goals
 * @param {string} [picture] for all of them, in place of each one's own
 */
function cards(goals, picture) {
  const order = (/** @type {Goal} */ a, /** @type {Goal} */ b) =>
    Number(!a.wins) - Number(!b.wins) || name(a.id).localeCompare(name(b.id), language());
  return h(
    "ul",
    { class: "goals" },
    goals.toSorted(order).map((goal) => tile(goal, picture ?? goal.id, true)),
  );
}

/**
 * @param {Goal} goal
 * @param {string} picture
 * @param {boolean} withLevel whether the best win's difficulty needs saying
 */
function tile({ id, played, wins, best, outset }, picture, withLevel) {
  const about = best
    ? [
        withLevel && `${name(best.difficulty)} · `,
        t("record-best", { turns: best.turns, hope: best.hope }),
      ]
    : played > 0 && t("record-tried", { count: played });
  return h(
    "li",
    null,
    h(
      "button",
      {
        class: ["goal", best && "met"],
        "data-goal": id,
        title: best && t("record-wins", { wins, games: played }),
        onclick: oneAtATime(() => setUp(outset)),
      },
      icon(best ? "check" : picture),
      h("strong", null, name(id), best && h("i", { class: "visually-hidden" }, t("record-won"))),
      about && h("small", null, about),
    ),
  );
}

/** @param {Outset} outset */
function setUp({ difficulty, scenario, characters }) {
  const query = new URLSearchParams({ players: String(FIRST_GAME.players), difficulty });
  if (scenario) query.set("scenario", scenario);
  if (characters) query.set("characters", characters.join(" "));
  return openSetup(query);
}
