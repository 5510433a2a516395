// The game screen as its panels and plug-ins know it.

import { toast } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { actor, asked, destinations, guardsLastAction, question } from "./choices.js";
import { checkButton, secondThought } from "./dialogs/second-thought.js";
import { travel } from "./dialogs/travel.js";
import { Driver } from "./driver.js";
import { Explainer } from "./explainer.js";
import { MapView } from "./map.js";
import { Stage } from "./stage/stage.js";
import { guardTaps } from "./taps.js";
import { Teller } from "./teller.js";

/** @import {GameBoard} from "../board/board.js" */
/** @import {Marks, Pick} from "../board/types.js" */
/** @import {Connection} from "../lib/connection.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Tab, Tabs} from "./panels/tabs.js" */
/** @import {Store} from "./store.js" */
/** @import {Happening, Move} from "payloads" */
/** @import {State} from "./types.js" */

/** @typedef {{when: (state: State) => boolean, render: (state: State) => Child}} OwnPrompt */

/** @param {string} name */
const slot = (name) => find(`[data-slot="${name}"]`);

export class Screen {
  /** Elements for plug-ins to append to. */
  slots = {
    toolbar: slot("toolbar"),
    abovePrompt: slot("abovePrompt"),
    overMap: slot("overMap"),
    mapTools: slot("mapTools"),
    endingActions: slot("endingActions"),
  };
  /** @type {OwnPrompt[]} */
  prompts = [];
  /** @type {((state: State) => Child)[]} Plug-ins' buttons beside Undo. */
  promptTools = [];
  /** @type {((moves: string[]) => void) | null} Judges the turn as if these moves were made. */
  checkFirst = null;
  /** @type {(() => Child)[]} Plug-ins' parts of the settings. */
  settings = [];
  /** @type {((pick: Pick) => void) | null} */
  #pickTaker = null;
  #table = find(".table");
  #map;
  #teller;
  #driver;

  /**
   * @param {Connection} connection
   * @param {Store<State>} store
   */
  constructor(connection, store) {
    this.connection = connection;
    this.store = store;
    this.board = /** @type {GameBoard} */ (find("game-board"));
    this.#map = new MapView(this.board, store);
    this.explainer = new Explainer(store, this.#map);
    this.#teller = new Teller(store, this.board, new Stage(this));
    this.#driver = new Driver(connection, store, this.#teller, (busy) => this.#showBusy(busy));
    guardTaps(() => ({ question: asked(store.state), sent: this.#driver.sent }));
    this.board.addEventListener("board-pick", (event) =>
      this.#picked(/** @type {CustomEvent} */ (event).detail),
    );
  }

  /** Begin to follow the game, once the panels are there to show it. */
  start() {
    this.#driver.catchUp();
  }

  /**
   * Make a move, or several in turn, without a question. Resolves to whether it was made.
   * @param {string | string[]} texts
   */
  play(texts) {
    return this.#driver.play(texts);
  }

  /**
   * Make a move as a player's click does: it may first need a party, or a second thought.
   * @param {Move} move
   * @param {boolean} [told] Whether the control showed its losses.
   * @returns {Promise<void>}
   */
  async choose(move, told = false) {
    // What a waiting tap's button showed may be out of date by the time that it is used.
    if (this.#driver.behind) return this.#driver.keep(move, (fresh) => this.choose(fresh));
    const { state } = this.store;
    const to = move.fields.location;
    if (move.by && to && destinations(state).get(to)?.move === move) {
      if (move.asks || move.odds || move.verb !== "travel") return this.travel(move.by, to);
    }
    await this.playIfMeant(move.text, { ...move, told });
  }

  /**
   * Make a move, or several, after a second thought if a slip could not be undone.
   * @param {string | string[]} texts
   * @param {{loses?: boolean, losses?: Move["losses"], told?: boolean, seals?: boolean,
   *   label: string}} stakes
   */
  async playIfMeant(texts, { loses, losses, told, seals, label }) {
    const { state } = this.store;
    const doubt =
      (loses && "loss") ||
      (texts === "end_actions" && actor(state) && "end") ||
      (seals && guardsLastAction(state.game) && "last") ||
      (!told && Boolean(losses?.length) && "cost");
    const check = (doubt === "end" || doubt === "last") && checkButton(this, [texts].flat());
    if (doubt && !(await secondThought(doubt, label, losses, check))) return;
    if (this.store.state.game.version === state.game.version) await this.play(texts);
    else toast(t("page-overtaken"));
  }

  /**
   * Set out at once if there is nothing to choose, or else ask how.
   * @param {string} character
   * @param {string} destination
   */
  async travel(character, destination) {
    this.#showBusy(true);
    await travel(this, character, destination).finally(() => this.#driver.catchUp());
  }

  /**
   * Point at a place, character or card, towards a move.
   * @param {string} id
   * @returns {boolean} Whether it was one of the options.
   */
  point(id) {
    const { state } = this.store;
    const option = question(state).options.get(id);
    if (option?.moves.length === 1) this.choose(option.moves[0]);
    else if (option) this.store.set({ picks: [...state.picks, option.target] });
    return option !== undefined;
  }

  /** Step back in the choice in hand, of which nothing has been played yet. */
  back() {
    const { picks } = this.store.state;
    this.store.set(picks.length ? { picks: picks.slice(0, -1) } : { action: null });
  }

  /** @param {string} character */
  select(character) {
    this.store.set({ selected: character, action: null, picks: [] });
    this.board.reveal(character);
  }

  /** @param {number} [steps] How many entries; by default, the last action's. */
  undo(steps) {
    return this.#driver.undo(steps);
  }

  skip() {
    this.#teller.skip();
  }

  /** @param {Tab} tab */
  addTab(tab) {
    return /** @type {Tabs} */ (find("game-tabs")).add(tab);
  }

  /** @param {OwnPrompt} prompt Takes the place of the built-in one whenever it applies. */
  addPrompt(prompt) {
    this.prompts.unshift(prompt);
    this.store.set({ picks: [] });
  }

  /** @param {(state: State) => Child} tool */
  addPromptTool(tool) {
    this.promptTools.push(tool);
    this.store.set({ picks: [] });
  }

  /**
   * @param {string} owner
   * @param {Marks | null} marks The owner's own layer of highlights.
   */
  mark(owner, marks) {
    this.#map.mark(owner, marks);
  }

  /** @param {((pick: Pick) => void) | null} handler Gets the next click on the map. */
  takePick(handler) {
    this.#pickTaker = handler;
  }

  /** @param {((move: Move) => boolean) | null} filter Only the moves that pass it are offered. */
  narrow(filter) {
    this.store.set({ filter, action: null, picks: [] });
  }

  /** @param {(event: Happening) => void} listener Hears each event as it is told. */
  onEvent(listener) {
    this.#teller.listeners.add(listener);
    return () => void this.#teller.listeners.delete(listener);
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.#table.ariaBusy = String(busy);
    this.#table.dataset.version = String(this.store.state.game.version);
  }

  /** @param {Pick} pick */
  #picked(pick) {
    const taker = this.#pickTaker;
    this.#pickTaker = null;
    if (taker) return taker(pick);
    if (this.point(pick.id)) return;
    const { state } = this.store;
    const who = actor(state);
    const way = this.#map.showsTravel ? destinations(state).get(pick.id) : undefined;
    if (who && state.game.view.actors.some(({ id }) => id === pick.id)) this.select(pick.id);
    else if (way?.move) this.choose(way.move);
    else if (who && way) this.travel(who.id, pick.id);
    else this.explainer.showOnMap(pick);
  }
}
