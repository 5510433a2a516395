// The actions phase: who acts, and what they can do. And the plays that cost no action.

import { hasIcon, icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { actor, offered } from "../choices.js";
import { playerName, symbols } from "../parts/bits.js";
import { cardIcon, portrait } from "../parts/cards.js";
import { about } from "../parts/explanations.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {Action, Actor, Move} from "payloads" */
/** @import {Game, State} from "../types.js" */

/**
 * 4 + 1, and any actions on top of them.
 * @param {Game} game
 */
export function pips(game) {
  const { pips: counts, actors } = game.view;
  if (!counts) return null;
  const extra = actors.reduce((sum, each) => sum + each.free, 0);
  /** @param {[number, number]} count */
  const row = ([left, of]) =>
    Array.from({ length: of }, (_, i) => h("i", { class: i < left && "full" }));
  const label = t("page-pips", { main: counts.main[0], side: counts.side[0] });
  return h(
    "span",
    {
      class: "pips",
      role: "img",
      "aria-label": label,
      "data-note": `${label} ${about("actions", game)}`,
    },
    row(counts.main),
    "+",
    row(counts.side),
    extra > 0 && ["+", row([extra, extra])],
  );
}

/**
 * Make the only move of an action, or else show its options. One with dice always shows its odds.
 * @param {Move[]} moves
 * @param {Screen} screen
 */
function begin(moves, screen) {
  const [{ verb, by, odds, targets }] = moves;
  if (moves.length === 1 && !odds && !targets.length) screen.choose(moves[0]);
  else screen.store.set({ action: { verb, by }, picks: [] });
}

/** @type {(who: Actor, state: State, screen: Screen) => HTMLElement} */
function actorButton({ id, left, free, free_travel, actions }, state, screen) {
  const spent = actions.every((action) => action.why_not);
  const count = left + free;
  return h(
    "button",
    {
      class: "button actor",
      "aria-pressed": id === actor(state)?.id,
      "aria-disabled": spent,
      "data-actor": id,
      "data-key": id,
      "data-term": `card:${id}`,
      onclick: () => spent || screen.select(id),
    },
    portrait(id),
    h(
      "span",
      null,
      h("b", null, name(id)),
      h(
        "small",
        null,
        !count && free_travel ? t("page-free-travel") : t("page-actions-left", { count }),
      ),
    ),
  );
}

/** @type {(action: Action, moves: Move[], screen: Screen) => HTMLElement} */
function actionButton({ id, card, why_not }, moves, screen) {
  const costs = new Set(moves.map((move) => move.cost.join()));
  return h(
    "button",
    {
      class: ["button action", card && "ability"],
      "aria-disabled": !moves.length,
      "data-action": id,
      "data-key": id,
      "data-term": card ? `card:${card}` : `term:${id}`,
      "data-note": why_not,
      onclick: () => moves.length && begin(moves, screen),
    },
    hasIcon(id) && icon(id),
    h("span", null, name(id)),
    card && costs.size === 1 && symbols(moves[0].cost),
  );
}

/** @type {(state: State, screen: Screen) => Child} */
export function actionChoice(state, screen) {
  const who = actor(state);
  const moves = offered(state).filter((move) => move.by === who?.id);
  /** @type {(look: string, actions?: Action[]) => Child} */
  const group = (look, actions = []) =>
    actions.length > 0 &&
    h(
      "div",
      { class: look },
      actions.map((action) =>
        actionButton(
          action,
          moves.filter(({ verb }) => verb === action.id),
          screen,
        ),
      ),
    );
  const { actors } = state.game.view;
  return [
    who &&
      h(
        "div",
        { class: "actors" },
        actors.map((each) => actorButton(each, state, screen)),
      ),
    h(
      "div",
      { class: "actions" },
      group(
        "basic",
        who?.actions.filter((action) => !action.card),
      ),
      group(
        "abilities",
        who?.actions.filter((action) => action.card),
      ),
      anyTimePlays(state, screen),
    ),
  ];
}

/**
 * Events and abilities that can be played now, by anyone at this device, for no action.
 * @param {State} state
 * @param {Screen} screen
 */
function anyTimePlays(state, screen) {
  const { game } = state;
  /** @param {Move} move */
  const isAction = ({ by, verb }) =>
    game.view.actors.some(({ id, actions }) => id === by && actions.some((a) => a.id === verb));
  const plays = offered(state).filter(
    (move) => move.verb === "play" || (move.by && !isAction(move)),
  );
  /** @type {(move: Move) => string} */
  const idOf = (move) => (move.by ? move.verb : (move.fields.card ?? ""));
  const buttons = [...new Set(plays.map(idOf))].map((id) => {
    const moves = plays.filter((move) => idOf(move) === id);
    const [{ by, seat, cost }] = moves;
    const owner = seat !== null && seat !== game.view.prompt?.seat && playerName(game, seat);
    return h(
      "button",
      {
        class: ["button action ability", !by && !owner && "in-hand"],
        "data-action": id,
        "data-key": id,
        "data-term": `card:${by ?? id}`,
        onclick: () => (by ? begin(moves, screen) : screen.choose(moves[0])),
      },
      by ? icon(by) : cardIcon(id, state.box),
      h("span", null, name(id), owner && [" ", h("small", { class: "owner" }, owner)]),
      symbols(cost),
    );
  });
  return (
    buttons.length > 0 &&
    h(
      "div",
      { class: "abilities any-time" },
      h("span", { class: "eyebrow" }, t("page-any-time")),
      buttons,
    )
  );
}
