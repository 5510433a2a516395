// What the players must now do to the cardboard, as a list and on the map.

import { icon } from "../art/icons.js";
import { Panel } from "../game/panels/panel.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { openLayout } from "./layout.js";
import { ordersFrom } from "./orders.js";
import { setUpStep } from "./setting-up.js";

/** @import {Marks} from "../board/types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Screen} from "../game/screen.js" */
/** @import {Entry, Happening} from "payloads" */
/** @import {Game, State} from "../game/types.js" */

/** @type {Record<string, string>} The events that move something on the table, and their icons. */
const PICTURES = {
  travelled: "travel",
  character_left: "person",
  character_arrived: "person",
  troops_added: "muster",
  troops_lost: "attack",
  shadow_added: "shadow",
  shadow_removed: "shadow",
  shadow_moved: "shadow",
  nazgul_moved: "nazgul",
  nazgul_slain: "nazgul",
  eye_moved: "eye",
  hope_lost: "hope",
  hope_gained: "hope",
  threat_rose: "threat",
  haven_fell: "stronghold",
  captured: "haven",
  card_taken: "card",
  card_passed: "card",
  card_discarded: "card",
  event_played: "card",
  tokens_gained: "prepare",
  token_spent: "prepare",
  token_passed: "prepare",
  shadow_deck_shuffled: "skies_darken",
  shadow_card_removed: "card",
  roll_began: "dice",
  roll_ended: "dice",
  objective_advanced: "objective",
  objective_completed: "objective",
};
/** The events that say which card is being resolved. */
const HEADINGS = [
  "card_drawn",
  "skies_darkened",
  "shadow_card_flipped",
  "shadow_card_revealed",
  "line_advanced",
  "line_reinforced",
];

/** The moves that have no events, and yet leave nothing to be done from before them. */
const CLEARING = ["edit", "end_actions"];

/** @type {(game: Game, entry?: Entry) => boolean} */
const isOrder = ({ table }, entry) => Boolean(table.seats[entry?.seat ?? -1]?.computer);

/**
 * The entries of the card or action in hand, or else of the last one.
 * @param {Game} game
 * @param {Entry[]} log
 * @param {number | null} orders The first entry that is yet to be ticked off, which must be among them.
 */
function latest(game, log, orders) {
  let start = log.findLastIndex(
    ({ opens, events, move }, index) =>
      opens && index <= (orders ?? index) && (events.length || CLEARING.includes(move)),
  );
  // The computer's earlier orders stay, or a second Muster would look like the first again.
  if (orders === null ? game.position.turn.phase === "actions" : isOrder(game, log[orders]))
    while (isOrder(game, log[start]) && isOrder(game, log[start - 1])) start--;
  return log
    .slice(start < 0 ? (orders ?? log.length) : start)
    .filter(({ events }) => events.length);
}

/**
 * What an entry moves. Nazgûl that fly the same way one by one are moved together.
 * @param {Entry} entry
 */
function choresIn({ events }) {
  /** @type {Happening[]} */
  const chores = [];
  for (const event of events.filter(({ kind }) => kind in PICTURES)) {
    const last = chores.at(-1);
    const again = last?.kind === "nazgul_moved" && event.kind === "nazgul_moved";
    if (again && last.origin === event.origin && last.destination === event.destination)
      last.count += event.count;
    else chores.push({ ...event });
  }
  return chores;
}

/**
 * An event as an order where there is one, and otherwise as the log tells it.
 * @param {Happening} event
 */
function worded(event) {
  const ordered = [
    "shadow_added",
    "shadow_removed",
    "shadow_moved",
    "nazgul_moved",
    "eye_moved",
    "troops_lost",
  ];
  return ordered.includes(event.kind) ? t(`companion-do-${event.kind}`, event) : event.text;
}

/** @type {(event: Happening, look?: string) => HTMLElement} */
const line = (event, look) =>
  h(
    "li",
    { class: look, "data-places": event.place },
    icon(look === "done" ? "check" : PICTURES[event.kind]),
    worded(event),
  );

/**
 * @param {Happening[]} events
 * @param {State} state
 * @returns {Marks}
 */
function marksOf(events, { box }) {
  const places = events.flatMap(({ place }) => place ?? []);
  /** @param {object} among */
  const marked = (among) =>
    Object.fromEntries(places.filter((id) => id in among).map((id) => [id, { kind: "focus" }]));
  return {
    locations: marked(box.board.locations),
    regions: marked(box.board.regions),
    lines: events.flatMap((event) => (event.kind === "line_advanced" ? event.line : [])),
  };
}

export class Chores extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["game", "story"];

  redraw() {
    super.redraw();
    const list = this.querySelector("ol");
    const first = list?.querySelector("li:not(.done)") ?? list?.lastElementChild;
    if (list && first instanceof HTMLElement) list.scrollTop = first.offsetTop - list.offsetTop;
  }

  /** @type {(state: State, screen: Screen) => Child} */
  render(state, screen) {
    const { game, log, story } = state;
    const step = setUpStep(state);
    const orders = ordersFrom(game);
    const entries = step ? log.slice(-1) : latest(game, log, orders);
    // What came before the players last told the app anything, they have seen to already.
    const first = orders === null ? entries.findLast(({ seat }) => seat === null) : log[orders];
    const told = first?.version ?? 0;
    /** @param {Entry} entry */
    const isDone = (entry) =>
      (entry.version ?? 0) < told || (orders === null && isOrder(game, entry));
    const fresh = entries.flatMap((entry) => (isDone(entry) ? [] : entry.events));
    const playing = game.position.turn.phase === "actions" && !step && orders === null;
    screen.mark("chores", story || playing ? null : marksOf(fresh, state));
    const place = fresh.findLast((event) => event.place)?.place;
    if (place && !story && (orders !== null || !game.view.actors.length))
      screen.board.reveal(place);
    this.role = "region";
    this.ariaLabel = t("companion-chores");
    if (story) return null;
    const heading = entries
      .flatMap(({ events }) => events)
      .findLast(({ kind }) => HEADINGS.includes(kind));
    const lines = [
      ...entries.flatMap((entry) =>
        choresIn(entry).map((event) => line(event, isDone(entry) ? "done" : undefined)),
      ),
      ...game.view.battles.map((battle) =>
        h(
          "li",
          { class: "coming", "data-places": battle.location },
          icon("attack"),
          t("companion-then-battle", battle),
        ),
      ),
    ];
    if (heading?.kind === "line_advanced" && !lines.length)
      lines.push(h("li", null, icon("check"), t("companion-nothing-moves")));
    const list =
      lines.length > 0 &&
      h("ol", { class: "chores", tabindex: 0, "aria-label": t("companion-chores") }, lines);
    if (!step) return [heading && h("p", { class: "chores-cause" }, heading.text), list];
    const layout = {
      class: "button quiet",
      "data-key": "layout",
      onclick: () => openLayout(screen),
    };
    return [
      list,
      h(
        "header",
        null,
        h("h2", null, step.title),
        h("button", layout, icon("pin"), t("companion-layout-short")),
      ),
      h("p", null, step.text),
    ];
  }
}

customElements.define("companion-chores", Chores);
