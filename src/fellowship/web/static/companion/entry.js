// The prompt for whatever the real table has just rolled or drawn.

import { dieFace, icon } from "../art/icons.js";
import { offered } from "../game/choices.js";
import { die, playerName } from "../game/parts/bits.js";
import { oddsLine } from "../game/parts/odds.js";
import { ApiError } from "../lib/api.js";
import { confirmFirst, toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";
import { cardPicker, PLAYER_CARDS, SHADOW_CARDS, tapButton } from "./card-picker.js";
import { correct } from "./correcting.js";
import { heapOf } from "./position.js";

/** @import {OwnPrompt, Screen} from "../game/screen.js" */
/** @import {State} from "../game/types.js" */
/** @import {Draft} from "./position.js" */

const BACKS = ["flag", "banner"];

/** @type {Record<string, string[]>} The kinds of card that a prompt can mean, if not any player card. */
const KINDS = {
  seed_shadow: ["shadow"],
  deal_card: ["region", "event"],
  flip_shadow_card: SHADOW_CARDS,
  reveal_shadow_card: SHADOW_CARDS,
  draw_boxed_event: ["event"],
  replace_boromir: ["character"],
};

/** One question of chance, at one version of the game. */
class Entry {
  #sending = false;
  #screen;
  #state;

  /**
   * @param {Screen} screen
   * @param {State} state
   */
  constructor(screen, state) {
    this.#screen = screen;
    this.#state = state;
    const { game, box } = state;
    const kind = game.view.prompt?.kind ?? "";
    this.version = game.version;
    this.box = box;
    if (kind === "throw") this.element = this.#dice();
    else if (kind === "show_back") this.element = this.#backs();
    else {
      const kinds = KINDS[kind] ?? PLAYER_CARDS;
      const expected = (/** @type {string} */ card) => this.#expects(card);
      this.element = cardPicker({ box, kinds, expected, onpick: (card) => this.#enter(card) });
    }
  }

  #backs() {
    const buttons = BACKS.map((back) => {
      const src = import.meta.resolve(`../art/back-${back}.svg`);
      const picture = () => h("img", { src, alt: "" });
      return tapButton(
        { id: back, label: name(back), picture },
        () => this.#enter(back),
        this.#expects(back),
      );
    });
    return h("div", { class: "taps backs" }, buttons);
  }

  #dice() {
    const { view, position } = this.#state.game;
    const wanted = view.prompt?.fields.dice ?? 0;
    const tray = h("div", { class: "tray dice-entered" });
    /** @type {string[]} */
    const faces = [];
    const drawTray = () => {
      const entered = faces.map((face, index) => {
        const onclick = () => faces.splice(index, 1) && drawTray();
        return h(
          "button",
          { "aria-label": t("companion-clear-die", { face }), onclick },
          dieFace(face),
        );
      });
      const blanks = Array.from({ length: wanted - faces.length }, () =>
        h("span", { class: "blank" }),
      );
      const lying = position.roll?.faces.map((face) => die(face));
      fill(tray, lying, entered, blanks);
      roller.hidden = faces.length > 0;
    };
    /** @param {string} face */
    const add = async (face) => {
      if (faces.length === wanted) return;
      faces.push(face);
      drawTray();
      if (faces.length < wanted) return;
      await this.#send([...faces]);
      faces.length = 0;
      drawTray();
    };
    const onclick = () => this.#send();
    const roller = h(
      "button",
      { class: "button", "data-key": "roll", onclick },
      icon("dice"),
      t("companion-roll"),
    );
    const buttons = view.moves.map(({ text: face }) =>
      tapButton({ id: face, label: name(face), picture: () => dieFace(face) }, () => add(face)),
    );
    drawTray();
    return h(
      "div",
      { class: "dice-entry" },
      view.roll && oddsLine(view.roll),
      h("div", { class: "dice-row" }, tray, roller),
      h("div", { class: "taps faces" }, buttons),
    );
  }

  /** @param {string} result */
  #expects(result) {
    return this.#state.game.view.moves.some(({ text }) => text === result);
  }

  /** @param {string} result A card or a back. */
  async #enter(result) {
    if (!this.#expects(result) && !(await this.#confirm("insist", result))) return;
    await this.#send([result], result);
  }

  /** @type {(about: "insist" | "elsewhere", result: string) => Promise<boolean>} */
  #confirm(about, result) {
    const { game } = this.#state;
    const heap = heapOf(/** @type {Draft} */ (game.position), result);
    const where = BACKS.includes(result) ? "back" : (heap?.where ?? "deck");
    const player = playerName(game, heap?.seat ?? 0);
    return confirmFirst({
      title: name(result),
      text: `${t(`companion-where-${where}`, { player })} ${t(`companion-${about}`)}`,
      yes: t(`companion-${about}.yes`),
      no: t("companion-cancel"),
    });
  }

  /**
   * @param {string[]} [results] Without them the app rolls the dice.
   * @param {string} [card] What was named, in case the app has it somewhere that it cannot leave.
   */
  async #send(results, card) {
    if (this.#sending) return;
    this.#sending = true;
    // The players have seen their own card or dice, and need not be shown them slowly.
    if (results && !BACKS.includes(card ?? "")) this.#screen.skip();
    try {
      const [{ connection }, { version }] = [this.#screen, this];
      if (results) await connection.send("POST", "/results", { version, results });
      else await connection.send("POST", "/roll", { version });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#sending = false;
      const mayEdit = this.#state.game.you.host;
      if (!card || !mayEdit || error.code !== "illegal_move") toast(error.message, "error");
      else if (await this.#confirm("elsewhere", card)) await correct(this.#screen);
    }
  }
}

/**
 * @param {Screen} screen
 * @returns {OwnPrompt}
 */
export function entryPrompt(screen) {
  /** @type {Entry | undefined} Kept between redraws, so that taps already made are not lost. */
  let entry;
  return {
    when: (state) => offered(state).some(({ seat }) => seat === null),
    render(state) {
      if (entry?.version !== state.game.version || entry.box !== state.box)
        entry = new Entry(screen, state);
      return entry.element;
    },
  };
}
