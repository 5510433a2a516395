// The game screen's own map and panels, with no seat at the table, following the moment on show.

import "../board/board.js";
import { NOTHING_IN_HAND } from "../game/choices.js";
import { Explainer } from "../game/explainer.js";
import { MapView } from "../game/map.js";
import { Objectives } from "../game/panels/objectives.js";
import { Panel } from "../game/panels/panel.js";
import { Players } from "../game/panels/players.js";
import "../game/panels/toolbar.js";
import "../game/panels/tracks.js";
import { Store } from "../game/store.js";
import { ApiError, gameApi } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Sketch } from "../partner/plan.js";

/** @import {GameBoard} from "../board/board.js" */
/** @import {Tabs} from "../game/panels/tabs.js" */
/** @import {Screen} from "../game/screen.js" */
/** @import {Box, View} from "payloads" */
/** @import {Game, State} from "../game/types.js" */
/** @import {Marks} from "../board/types.js" */
/** @import {Review} from "./review.js" */

/** The pieces follow the slider at once; the rest is asked for when it has rested this long. */
const REST_MS = 120;

/** @type {(id: string, moment: number) => Promise<View>} */
export const viewAt = (id, moment) => gameApi(id, "GET", `/review/moments/${moment}`);

export class Stage {
  #review;
  #map;
  #timer = 0;
  /** All that a panel which only shows, or a sketch, uses of a screen is here too. */
  #screen = /** @type {Screen} */ (/** @type {unknown} */ (this));
  #sketch = new Sketch(this.#screen, "choice");

  /**
   * @param {Review} review
   * @param {Box} box
   * @param {View} view Of the moment on show.
   */
  constructor(review, box, view) {
    this.#review = review;
    this.board = /** @type {GameBoard} */ (find("game-board"));
    /** @type {State} */
    const state = { ...NOTHING_IN_HAND, box, ...this.#shown(view) };
    this.store = new Store(state);
    this.#map = new MapView(this.board, this.store);
    this.explainer = new Explainer(this.store, this.#map);
    this.board.addEventListener("board-pick", (event) =>
      this.explainer.showOnMap(/** @type {CustomEvent} */ (event).detail),
    );
    review.subscribe(() => this.#follow(), ["moment", "account"]);
    review.subscribe(() => this.#highlight(), ["moment", "opening", "drawn"]);
  }

  /** @param {Tabs} tabs */
  addPanels(tabs) {
    /** @type {(id: string, icon: string, panel: Panel) => unknown} */
    const add = (id, icon, panel) =>
      tabs.add({ id, icon, panel, label: () => t(`page-tab-${id}`) });
    add("objectives", "objective", new Objectives());
    add("players", "person", new Players());
    for (const element of document.querySelectorAll(".table :not(game-board *)")) {
      if (element instanceof Panel) element.attach(this.#screen);
    }
  }

  /** @type {(owner: string, marks: Marks | null) => void} */
  mark(owner, marks) {
    this.#map.mark(owner, marks);
  }

  /** @param {View} view */
  #shown(view) {
    const { state, positions, last } = this.#review;
    const { summary, log, former_names } = state.account;
    const { names } = former_names.find(({ until }) => state.moment <= until) ?? summary;
    const position = positions[state.moment];
    const outcome = state.moment === last ? summary.outcome : null;
    const watched = { position, view, outcome, table: { ...summary, names }, you: { seats: [] } };
    return { game: /** @type {Game} */ (/** @type {unknown} */ (watched)), position, log };
  }

  #follow() {
    find(".table").ariaBusy = "true";
    this.store.set(this.#shown(this.store.state.game.view));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#catchUp(), REST_MS);
  }

  async #catchUp() {
    const { id, state } = this.#review;
    const view = await viewAt(id, state.moment).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      // The position can still be shown, but not what was worked out for another.
      return { ...this.store.state.game.view, objectives: [], forecast: null };
    });
    if (state.moment !== this.#review.state.moment) return;
    this.store.set(this.#shown(view));
    find(".table").ariaBusy = "false";
  }

  /** Either a run of moves, or the places of what has just happened. */
  #highlight() {
    const { verdict, drawn: side } = this.#review.state;
    const steps = side && verdict.swings[this.#review.turn]?.choice?.[side];
    const { events } = this.#review.scene;
    const { locations } = this.store.state.box.board;
    const places = events.flatMap(({ place }) => (place && place in locations ? place : []));
    const lit = Object.fromEntries(places.map((id) => [id, { kind: "focus" }]));
    const lines = events.flatMap((event) => ("line" in event ? event.line : []));
    this.mark("happened", steps ? null : { locations: lit, lines });
    this.#sketch.show(steps || []);
    if (!steps && places.length) this.board.reveal(places[places.length - 1]);
  }
}
