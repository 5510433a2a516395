// The prompt that can answer any decision: by pointing at its targets, or by a button a move.

import { dieFace, hasIcon, icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { question } from "../choices.js";
import { percent, playerName, symbols } from "../parts/bits.js";
import { aboutCard, cardIcon, smallCard } from "../parts/cards.js";
import { stakesOf } from "../parts/odds.js";

/** @import {Screen} from "../screen.js" */
/** @import {Box, Move, Target} from "payloads" */
/** @import {State} from "../types.js" */

/** With more moves than this, their targets are asked first. */
const MOST_LISTED = 5;

/** @type {(move: Move, box: Box) => SVGElement | SVGElement[] | undefined} */
function picture({ fields, verb }, box) {
  if (fields.card) return cardIcon(fields.card, box);
  if (fields.faces) return fields.faces.map(dieFace);
  if (fields.face) return dieFace(fields.face);
  const id = fields.symbol ?? fields.army ?? (hasIcon(verb) ? verb : fields.character);
  return id ? icon(id) : undefined;
}

/** @type {(targets: Target[], box: Box) => Record<string, string | undefined>} */
function about(targets, box) {
  const card = targets.find(({ kind }) => kind === "card" || kind === "character");
  return card ? aboutCard(card.id, box) : { "data-places": targets.map(({ id }) => id).join(" ") };
}

/**
 * @param {Move} move
 * @param {Screen} screen
 * @param {{named?: boolean, brief?: boolean}} [look] `named` says whose it is,
 *   and `brief` puts its odds in one line.
 */
export function moveButton(move, screen, { named, brief } = {}) {
  const { box, game } = screen.store.state;
  const { seat, by, odds, probability } = move;
  const outOfTurn = seat !== null && seat !== game.view.prompt?.seat;
  const whose = (named && by && name(by)) || (outOfTurn && playerName(game, seat));
  return h(
    "button",
    {
      class: "button move",
      "data-move": move.text,
      "data-key": move.text,
      ...about(move.targets, box),
      onclick: () => screen.choose(move, true),
    },
    h(
      "span",
      { class: "move-name" },
      picture(move, box),
      h("span", null, move.label, whose && [" ", h("small", null, whose)]),
      odds && !brief && !move.fields.dice && h("small", null, t("page-dice", { count: odds.dice })),
      symbols(move.cost),
      probability !== undefined && h("small", null, percent(probability)),
    ),
    stakesOf(move, brief),
  );
}

/** @type {(target: Target, moves: Move[], screen: Screen) => HTMLElement} */
function targetButton(target, moves, screen) {
  const { kind, id } = target;
  const { box } = screen.store.state;
  const props = { "data-target": id, "data-key": id, onclick: () => screen.point(id) };
  if (kind === "card") return smallCard(id, box, props);
  return h(
    "button",
    { class: "button", ...about([target], box), ...props },
    kind === "character" && icon(id),
    name(id),
    moves.length === 1 && symbols(moves[0].cost),
  );
}

/** @type {(state: State, screen: Screen) => (HTMLElement | false)[]} */
export function picker(state, screen) {
  const { moves, options, others } = question(state);
  // A bare card would not say whether it is given or taken.
  const staged = moves.length > MOST_LISTED && options.size > 0 && moves[0].verb !== "fellowship";
  const listed = staged ? others : moves;
  const brief = listed.filter((move) => move.odds).length > 3;
  const targets = [...options.values()].map((each) =>
    targetButton(each.target, each.moves, screen),
  );
  const cards = [...options.values()].every(({ target }) => target.kind === "card");
  return [
    staged && h("div", { class: cards ? "cards" : "targets" }, targets),
    listed.length > 0 &&
      h(
        "div",
        { class: "moves" },
        listed.map((move) => moveButton(move, screen, { brief })),
      ),
  ];
}
