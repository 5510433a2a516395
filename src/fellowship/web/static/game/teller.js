// Tells what happened, one event at a time: on the map, on the stage and in the prompt.

import { name } from "../lib/words.js";
import { PACES, pace } from "./pace.js";
import { isStory } from "./parts/chronicle.js";
import { after, byKind, counted } from "./replay.js";
import { CLOSING_PAUSE, continued, opening, pauseAfter } from "./story.js";

/** @import {GameBoard} from "../board/board.js" */
/** @import {Stage} from "./stage/stage.js" */
/** @import {Store} from "./store.js" */
/** @import {Happening} from "payloads" */
/** @import {ByKind, State, Story} from "./types.js" */

/** @type {ByKind<GameBoard, Promise<unknown>>} */
const MOTIONS = {
  travelled: (board, { characters, troops, origin, destination }) =>
    board.travel({ characters, troops: counted(troops), from: origin, to: destination }),
  nazgul_moved: (board, { origin, destination, count }) =>
    board.fly({ from: origin, to: destination, count }),
  eye_moved: (board, { origin, destination }) => board.gaze(origin, destination),
  line_advanced: (board, { line }) => board.glow(line),
  roll_began: (board, { location, roll }) =>
    board.pulse(location, roll === "search" ? "search" : "battle"),
  haven_fell: (board, { location }) => board.pulse(location, "fall"),
  captured: (board, { location }) => board.pulse(location, "capture"),
  troops_added: (board, { location }) => board.pulse(location, "added"),
  shadow_added: (board, { location }) => board.pulse(location, "added"),
  troops_lost: (board, { location }) => board.pulse(location, "removed"),
  shadow_removed: (board, { location }) => board.pulse(location, "removed"),
};

/**
 * Events in the groups that are shown together: a line's troops march as one.
 * @param {Happening[]} events
 */
function beats(events) {
  /** @type {Happening[][]} */
  const groups = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (event.kind === "shadow_moved" && last?.[0].kind === event.kind) last.push(event);
    else groups.push([event]);
  }
  return groups;
}

export class Teller {
  /** @type {Set<(event: Happening) => void>} */
  listeners = new Set();
  /** Everything is instant, until the players next have something to decide. */
  #skipping = false;
  /** Only the pieces now moving are hurried, since the next move is already made. */
  #hurried = false;
  #wake = () => {};
  #store;
  #board;
  #stage;

  /**
   * @param {Store<State>} store
   * @param {GameBoard} board
   * @param {Stage} stage
   */
  constructor(store, board, stage) {
    this.#store = store;
    this.#board = board;
    this.#stage = stage;
  }

  get speed() {
    return this.#skipping || document.hidden ? 0 : PACES[pace()];
  }

  skip() {
    this.#skipping = true;
    this.#board.skip();
    this.#stage.clear();
    this.#wake();
  }

  hurry() {
    if (this.#store.state.story) return;
    this.#hurried = true;
    this.#board.skip();
  }

  /** The players have the word again. */
  finish() {
    this.#skipping = false;
  }

  /**
   * Tell one move of those that were missed. Even a plain one is put into words.
   * @param {string} player Whose turn it is.
   * @param {Happening[]} events
   * @param {boolean} afresh
   */
  retell(player, events, afresh) {
    const { story, game } = this.#store.state;
    const { roll = null } = game.position;
    if (afresh || !story) this.#store.set({ story: { ...opening(player), roll } });
    else if (!story.cards.length) this.#store.set({ story: { ...story, roll: null } });
    return this.tell(events, true);
  }

  /**
   * At no speed this is over by the time that it returns.
   * @param {Happening[]} events
   */
  async tell(events, watched = isStory(events)) {
    if (!events.length) return;
    this.#hurried = false;
    const { roll = null } = this.#store.state.game.position;
    const begun = this.#store.state.story ?? { ...opening(roll ? name(roll.kind) : ""), roll };
    let story = watched ? begun : null;
    for (const beat of beats(events)) {
      for (const event of beat) for (const listener of this.listeners) listener(event);
      if (this.speed && !this.#hurried && beat[0].kind !== "turn_began") {
        story &&= this.#relate(story, beat, events.slice(events.indexOf(beat[0]) + 1));
        await this.#move(beat);
        if (story) await this.#pause(pauseAfter(beat[0], story));
      }
    }
    if (story && this.speed) await this.#pause(CLOSING_PAUSE);
  }

  /**
   * @param {Story} story
   * @param {Happening[]} beat
   * @param {Happening[]} coming
   */
  #relate(story, beat, coming) {
    const next = continued(story, beat[0], coming);
    const told = { ...next, lines: [...next.lines, ...beat.flatMap(({ text }) => text ?? [])] };
    this.#store.set({ story: told });
    return told;
  }

  /** @param {Happening[]} beat */
  async #move(beat) {
    const [event] = beat;
    const board = this.#board;
    board.speed = this.speed;
    if (event.place) board.reveal(event.place);
    this.#stage.cue(event, this.speed);
    if (event.kind === "shadow_moved") {
      const steps = beat.filter((e) => e.kind === "shadow_moved");
      await board.march(steps.map((e) => ({ from: e.origin, to: e.destination, count: e.count })));
    } else await byKind(MOTIONS, board, event);
    this.#store.set({ position: after(this.#store.state.position, beat) });
  }

  /** @param {number} ms */
  async #pause(ms) {
    if (!ms || !this.speed) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, ms / this.speed);
    });
  }
}
