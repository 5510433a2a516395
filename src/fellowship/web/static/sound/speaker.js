// Plays the game as it is told on the screen, for as long as someone is there to hear it.

import { PACES, pace } from "../game/pace.js";
import { BAR_SECONDS } from "./bed.js";
import { effectFor } from "./cues.js";
import { Mixer } from "./mixer.js";
import { onVolume, volume } from "./volume.js";

/** @import {Happening} from "payloads" */

/** Seconds ahead of the clock. A note that is scheduled late loses its attack, and clicks. */
const LEAD = 0.05;
const BAR_LEAD = 1;
const TICK_MS = 400;
/** Seconds for a fade to end before the clock is stopped. */
const FADED = 1;
const SILENCE = { effects: 0, music: 0 };

export class Speaker {
  /** @type {Happening[]} Told since the page last drew breath. */
  #told = [];
  #bar = 0;
  /** @type {number | null} When the bed's next bar is due, if it is playing. */
  #nextBar = null;
  /** @type {{effects: number, music: number}} */
  #levels = SILENCE;
  #busyUntil = 0;
  #context;
  #store;
  #mixer;

  /**
   * @param {AudioContext} context
   * @param {import("../game/screen.js").Screen} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#store = screen.store;
    this.#mixer = new Mixer(context);
    screen.onEvent((event) => this.#hear(event));
    const adjust = () => this.#adjust();
    onVolume(adjust);
    document.addEventListener("visibilitychange", adjust);
    // Safari starts the clock only within a press, at first and again after a phone call.
    for (const press of ["click", "keydown"])
      addEventListener(press, () => context.state !== "running" && adjust(), true);
    setInterval(() => this.#tick(), TICK_MS);
    adjust();
  }

  sample() {
    if (this.#live) this.#mixer.play("hope_gained", this.#soon);
  }

  chime() {
    if (volume().muted || this.#soon < this.#busyUntil - FADED) return;
    this.#busyUntil = this.#mixer.chime(this.#soon) + FADED;
    this.#context.resume();
  }

  get #soon() {
    return this.#context.currentTime + LEAD;
  }

  /** What is scheduled on a stopped clock would all sound when it starts. */
  get #live() {
    return this.#levels.effects > 0 && this.#context.state === "running";
  }

  #adjust() {
    const { muted, ...levels } = volume();
    this.#levels = muted || document.hidden ? SILENCE : levels;
    const now = this.#context.currentTime;
    this.#mixer.setLevels(this.#levels, now);
    if (!this.#levels.effects) this.#mixer.hush(now);
    if (this.#levels.effects || this.#levels.music) this.#context.resume();
    else this.#busyUntil = Math.max(this.#busyUntil, now + FADED);
    this.#tick();
  }

  /** @param {Happening} event */
  #hear(event) {
    // What is told again for a player who was away is old news.
    if (!this.#live || document.querySelector(".table.retelling")) return;
    if (this.#told.push(event) > 1) return;
    setTimeout(() => {
      const effect = effectFor(this.#told.splice(0));
      if (effect && this.#live) this.#mixer.play(effect, this.#soon, PACES[pace()] === 0);
    });
  }

  #tick() {
    const { currentTime: now, state } = this.#context;
    const { effects, music } = this.#levels;
    const { game, position, box } = this.#store.state;
    if (music && !game.outcome) {
      const at = Math.max(this.#nextBar ?? 0, this.#soon);
      if (at > now + BAR_LEAD) return;
      const hope = position.hope / box.most_hope;
      const threat = position.threat / (box.threat_rates.length - 1);
      this.#mixer.playBar(this.#bar++, { hope, threat }, at);
      this.#nextBar = at + BAR_SECONDS;
    } else if (this.#nextBar !== null) {
      this.#mixer.endBed(now);
      this.#nextBar = null;
    }
    // A running context keeps a phone awake and marks the tab as playing.
    if (!effects && !music && now >= this.#busyUntil && state === "running")
      this.#context.suspend();
  }
}
