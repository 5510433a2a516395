// Keeps the board's pieces and highlights in step with the store.

import { name, t } from "../lib/words.js";
import { actor, destinations, question } from "./choices.js";
import { frodosRoad } from "./parts/chronicle.js";
import { counted } from "./replay.js";

/** @import {GameBoard} from "../board/board.js" */
/** @import {Mark, Marks} from "../board/types.js" */
/** @import {Store} from "./store.js" */
/** @import {Target} from "payloads" */
/** @import {State} from "./types.js" */

/**
 * @param {string[]} places Locations and regions.
 * @param {string} kind
 * @param {State} state
 * @returns {Marks}
 */
export function lit(places, kind, { box }) {
  /** @param {object} among */
  const marked = (among) =>
    Object.fromEntries(places.filter((id) => id in among).map((id) => [id, { kind }]));
  return { locations: marked(box.board.locations), regions: marked(box.board.regions) };
}

/** @param {Marks[]} layers Later ones win. */
function merged(layers) {
  /** @type {(key: "locations" | "regions" | "characters" | "warnings") => any} */
  const joined = (key) => Object.assign({}, ...layers.map((layer) => layer[key]));
  return {
    locations: joined("locations"),
    regions: joined("regions"),
    characters: joined("characters"),
    warnings: joined("warnings"),
    lines: layers.flatMap((layer) => layer.lines ?? []),
    plan: layers.flatMap((layer) => layer.plan ?? []),
    route: layers.findLast((layer) => layer.route)?.route,
  };
}

/** @type {(target: Target, mark: Mark) => Marks} */
const one = ({ kind, id }, mark) => (kind === "card" ? {} : { [`${kind}s`]: { [id]: mark } });

/**
 * @param {State} state
 * @returns {Marks[]}
 */
function travelMarks(state) {
  const selected = actor(state)?.id;
  if (!selected) return [];
  const actors = state.game.view.actors.map(({ id }) =>
    one({ kind: "character", id }, { kind: id === selected ? "selected" : "far" }),
  );
  const places = [...destinations(state)].map(([id, { move }]) =>
    one(
      { kind: "location", id },
      move ? { kind: "target", toll: counted(move.cost) } : { kind: "far" },
    ),
  );
  return [...actors, ...places];
}

/**
 * What is worth knowing whatever the decision: havens in danger, the roll, a pinned objective.
 * @param {State} state
 * @returns {Marks[]}
 */
function standingMarks(state) {
  const { game, story, pinned, log, box } = state;
  if (story) return [{ lines: story.cards.flatMap((card) => box.cards[card].line ?? []) }];
  if (game.outcome) return [{ route: frodosRoad(log, game.position) }];
  const havens = Object.entries(game.view.forecast?.havens ?? {});
  const exposed = havens.filter(([, threat]) => !threat.needs_darkening);
  const parts = game.view.objectives.find(({ id }) => id === pinned)?.parts ?? [];
  const wanted = parts.flatMap((part) => part.places);
  return [
    { warnings: Object.fromEntries(exposed.map(([id, threat]) => [id, threat.next_card])) },
    lit(wanted, "objective", state),
    lit(game.position.roll ? [game.position.roll.location] : [], "danger", state),
  ];
}

export class MapView {
  /** @type {Map<string, Marks>} */
  #layers = new Map();
  #store;

  /**
   * @param {GameBoard} board
   * @param {Store<State>} store
   */
  constructor(board, store) {
    this.board = board;
    this.#store = store;
    this.#setUp();
    store.subscribe(() => this.#setUp(), ["box"]);
    store.subscribe(({ position }) => board.show(position), ["position"]);
    store.subscribe(
      () => this.#paint(),
      ["game", "story", "passing", "selected", "action", "picks", "pinned", "filter"],
    );
    store.subscribe((state) => this.#follow(state), ["game", "story", "action", "picks"]);
    // A phone's sheet takes more or less of the screen with each decision.
    new ResizeObserver(() => this.#follow(store.state)).observe(board);
    board.addEventListener("board-hover", (event) =>
      this.#traceRoute(/** @type {CustomEvent} */ (event).detail?.id),
    );
  }

  /** Whether a click on a place is a wish to travel there. */
  get showsTravel() {
    const { action } = this.#store.state;
    return !action || action.verb === "travel";
  }

  /**
   * @param {string} owner
   * @param {Marks | null} marks
   */
  mark(owner, marks) {
    if (marks) this.#layers.set(owner, marks);
    else if (!this.#layers.delete(owner)) return;
    this.#paint();
  }

  #setUp() {
    const { box, position } = this.#store.state;
    this.board.setup(box, name);
    this.board.ariaLabel = t("page-map");
    this.board.show(position);
    this.#paint();
  }

  #paint() {
    const { state } = this.#store;
    const { options, settled } = question(state);
    const travels = this.showsTravel ? travelMarks(state) : [];
    const asked = [
      ...settled.map((target) => one(target, { kind: "selected" })),
      ...[...options.values()].map(({ target }) => one(target, { kind: "target" })),
    ];
    const play = merged([...asked, ...travels]);
    const all = merged([play, ...standingMarks(state), ...this.#layers.values()]);
    // No other highlight may hide what the next click can pick.
    for (const kind of /** @type {const} */ (["locations", "regions", "characters"])) {
      for (const [id, mark] of Object.entries(/** @type {Record<string, Mark>} */ (play[kind]))) {
        if (mark.kind === "target") all[kind][id] = { ...all[kind][id], ...mark };
      }
    }
    this.board.mark(all);
  }

  /**
   * On a map that is zoomed in, bring the place of the decision into view.
   * @param {State} state
   */
  #follow(state) {
    this.mark("hovered route", null);
    if (state.story || state.passing) return;
    const [option] = question(state).options.values();
    const id = state.game.position.roll?.location ?? actor(state)?.id ?? option?.target.id;
    if (id) this.board.reveal(id);
  }

  /** @param {string | undefined} place */
  #traceRoute(place) {
    const { state } = this.#store;
    const who = actor(state);
    const route = place && this.showsTravel && destinations(state).get(place)?.route;
    const start = who && state.game.position.characters[who.id];
    this.mark("hovered route", start && route ? { route: [start, ...route] } : null);
  }
}
