// The one prompt: whose decision it is, what is wanted, and the means to answer.

import { icon } from "../../art/icons.js";
import { find, h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { actor, destinations, isMine, isOpenWindow, offered, question } from "../choices.js";
import { Panel } from "../panels/panel.js";
import { playerName } from "../parts/bits.js";
import { actionChoice, pips } from "./actions.js";
import { rollChoice, storyBody, tray } from "./dice.js";
import { ending } from "./ending.js";
import { picker } from "./picker.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {State, Story} from "../types.js" */

/** @type {(key: string, label: string, onclick: () => unknown, disabled?: boolean) => HTMLElement} */
const quiet = (key, label, onclick, disabled = false) =>
  h("button", { class: "button quiet", "data-key": key, disabled, onclick }, icon(key), label);

/** @param {State} state */
function wanted(state) {
  const { game, action, picks } = state;
  const { prompt } = game.view;
  if (!prompt) return "";
  const { roll } = game.position;
  const dice = roll && t("page-roll", { roll: roll.kind, place: roll.location });
  if (!isMine(game, prompt.seat) && !action) {
    if (prompt.kind === "actions") return t("page-others.acting");
    return dice || t("page-others", { question: prompt.text });
  }
  const [next] = question(state).options.values();
  const chosen = picks.map(({ id }) => name(id));
  const then = next && t(`page-pick-${next.target.kind}`);
  if (action)
    return [`${name(action.by ?? "")}: ${name(action.verb)}`, ...chosen, then]
      .filter(Boolean)
      .join(" · ");
  if (picks.length) return [prompt.text, [...chosen, then].filter(Boolean).join(" · ")].join(" ");
  if (dice) return `${dice} ${prompt.text}`;
  const who = actor(state);
  if (!who || !destinations(state).size) return prompt.text;
  return t(who.left + who.free ? "page-act" : "page-act.travel");
}

/** @type {(state: State, screen: Screen) => Child} */
function body(state, screen) {
  const own = screen.prompts.find(({ when }) => when(state));
  if (own) return own.render(state);
  const { game, action } = state;
  const { roll } = game.position;
  if (isOpenWindow(game) && !action) return actionChoice(state, screen);
  const choice = game.view.prompt?.kind === "alter_roll" ? rollChoice : picker;
  return [roll && tray(roll), /** @type {HTMLElement[]} */ (choice(state, screen))];
}

/** @type {(state: State, screen: Screen) => HTMLElement} */
function footer(state, screen) {
  const { game, action, picks } = state;
  const onward = offered(state).find((move) => move.goes_on || move.verb === "end_actions");
  if (action || picks.length)
    return h(
      "footer",
      null,
      quiet("back", t("page-back"), () => screen.back()),
    );
  return h(
    "footer",
    null,
    quiet("undo", t("page-undo"), () => screen.undo(), !game.undoable || !game.you.seats.length),
    screen.promptTools.map((tool) => /** @type {HTMLElement} */ (tool(state))),
    onward &&
      h(
        "button",
        {
          class: ["button", !actor(state) && "primary"],
          "data-move": onward.text,
          "data-key": "onward",
          onclick: () => screen.choose(onward, onward.goes_on),
        },
        onward.label,
        icon("next"),
      ),
  );
}

class Prompt extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["game", "story", "passing", "selected", "action", "picks", "filter"];
  /** @type {Story | null} */
  #story = null;

  /** Someone who plays by keyboard is never left with the focus nowhere. */
  redraw() {
    const within = this.contains(document.activeElement);
    super.redraw();
    if (within && !this.contains(document.activeElement)) this.focus({ preventScroll: true });
  }

  /** @type {(state: State, screen: Screen) => Child} */
  render(state, screen) {
    const { game, story, box } = state;
    const before = this.#story;
    this.#story = story;
    const { prompt } = game.view;
    this.role = "region";
    this.ariaLabel = t("page-prompt");
    this.dataset.kind = story ? "story" : (prompt?.kind ?? "ending");
    if (story) {
      const skip = quiet("skip", t("page-skip"), () => screen.skip());
      return [
        h("header", null, h("h2", null, story.title), skip),
        h("div", { class: "prompt-body" }, storyBody(story, before, box)),
      ];
    }
    if (!prompt) {
      this.#say(t(`page-ending-${game.outcome}`));
      return ending(state);
    }
    const { player, phase } = game.position.turn;
    // An ability that is used out of turn is its owner's decision.
    const user = state.action && question(state).moves[0]?.seat;
    const who = playerName(game, user ?? prompt.seat ?? player);
    const text = state.passing ? "" : wanted(state);
    if (text) this.#say(`${who}. ${text}`);
    const stage =
      phase === "actions" ? pips(game) : h("span", { class: "eyebrow" }, t(`page-phase-${phase}`));
    return [
      h("header", null, h("h2", null, who), stage),
      h("p", { class: "wanted" }, text, text && screen.explainer.link?.("prompt", prompt.kind)),
      h("div", { class: "prompt-body" }, body(state, screen)),
      footer(state, screen),
    ];
  }

  /** @param {string} text */
  #say(text) {
    const status = find("#heard-prompt");
    if (status.textContent !== text) status.textContent = text;
  }
}

customElements.define("game-prompt", Prompt);
