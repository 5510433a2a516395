// The help sheet: a turn, the actions, the dice, the icons, hope, and the keys.

import { dieFace, icon } from "../../art/icons.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { isSolo } from "../choices.js";
import { about } from "../parts/explanations.js";
import { counted } from "../replay.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {State} from "../types.js" */

const ACTIONS = ["travel", "fellowship", "prepare", "muster", "attack", "capture"];
const SYMBOLS = ["friendship", "valor", "stealth", "resistance"];
const PIECES = ["haven", "stronghold", "shadow", "nazgul", "eye", "skies_darken"];
const LOSSES = {
  search: "search",
  haven: "stronghold",
  eye: "eye",
  troops: "shadow",
  cards: "card",
};
const GAINS = { capture: "capture", objective: "objective" };
const KEYS = {
  "?": "help",
  M: "map",
  P: "prompt",
  C: "character",
  E: "end",
  U: "undo",
  H: "hint",
  K: "check",
  R: "reference",
  S: "mute",
  Esc: "back",
};

/** @type {(mark: Child, text: string, heading?: string) => HTMLElement} */
const line = (mark, text, heading) =>
  h("li", null, mark, h("span", null, heading && [h("b", null, heading), " "], text));

/** @type {(title: string, lines: HTMLElement[]) => HTMLElement} */
const topic = (title, lines) =>
  h("section", null, h("h3", null, title), h("ul", { class: "lines" }, lines));

/** @type {(pictures: Record<string, string>) => HTMLElement[]} */
const ways = (pictures) =>
  Object.entries(pictures).map(([way, picture]) => line(icon(picture), t(`page-hope-${way}`)));

/** @param {string[]} die */
const faces = (die) =>
  Object.entries(counted(die)).map(([face, count]) =>
    line(dieFace(face), t(`page-face-${face}`), `${name(face)} (${count}/${die.length})`),
  );

/** @param {State} state */
export function openHelp({ box, game }) {
  /** @param {string} id */
  const term = (id) => line(icon(id), about(id, game), name(id));
  const actions = ACTIONS.filter((id) => id !== "fellowship" || !isSolo(game));
  const turn = [
    line(icon("ring"), t("page-help-aim")),
    line(icon("person"), about("actions", game)),
    line(icon("card"), t("page-help-draw")),
    line(icon("threat"), t("page-help-shadow")),
    h("li", null, icon("chart"), h("a", { href: "/how-to-win" }, t("guide-title"))),
  ];
  const keys = Object.entries(KEYS).map(([key, use]) =>
    line(h("kbd", null, key), t(`page-key-${use}`)),
  );
  openDialog(
    { title: t("page-help"), class: "wide help" },
    h(
      "div",
      { class: "help-sheet" },
      topic(t("page-help-turn"), turn),
      topic(t("page-phase-actions"), actions.map(term)),
      topic(t("page-help-symbols"), SYMBOLS.map(term)),
      topic(t("page-help-search"), faces(box.dice.search)),
      topic(t("page-help-battle"), faces(box.dice.battle)),
      topic(t("page-help-losing"), ways(LOSSES)),
      topic(t("page-help-gaining"), ways(GAINS)),
      topic(t("page-help-map"), PIECES.map(term)),
      topic(t("page-help-keys"), keys),
    ),
  );
}
