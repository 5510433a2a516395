// Puts the effects and the bed together at their volumes, and keeps effects from piling up.
// It has no timers, so it renders offline just as it plays.

import { Band, noise } from "./band.js";
import { playBar } from "./bed.js";
import { EFFECTS, playChime } from "./effects.js";

/** @import {Effect, EffectName} from "./effects.js" */

const MOST_AT_ONCE = 2;
const HALL_SECONDS = 1.4;
const HALL_LEVEL = 0.6;
/** What is left of the bed under an effect that rings. */
const GIVEN_WAY = 0.3;
/** The time constant of a change of level: quick, but not a click. */
const EASE = 0.025;

export class Mixer {
  /** @type {{voice: GainNode, weight: number, heldUntil: number, end: number}[]} Oldest first. */
  #sounding = [];
  #context;
  #effects;
  #music;
  #hall;
  #bed;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#effects = this.#into(context.destination, 0);
    this.#music = this.#into(context.destination, 0);
    this.#bed = this.#into(this.#music);
    const buffer = noise(context, HALL_SECONDS, (part) => (1 - part) ** 5, 2);
    this.#hall = new BiquadFilterNode(context, { frequency: 3000, Q: -3 });
    this.#hall
      .connect(new ConvolverNode(context, { buffer }))
      .connect(this.#into(this.#effects, HALL_LEVEL));
  }

  /**
   * Levels are from 0 to 100, and squared so that a slider's steps sound more alike.
   * @param {{effects: number, music: number}} levels
   * @param {number} at
   */
  setLevels({ effects, music }, at) {
    this.#effects.gain.setTargetAtTime((effects / 100) ** 2, at, EASE);
    this.#music.gain.setTargetAtTime((music / 100) ** 2, at, EASE);
  }

  /**
   * @param {EffectName} name
   * @param {number} at
   * @param {boolean} [rushed] Events come faster than they can be heard, so it holds to its end.
   * @returns {boolean} Whether it sounds. One that must wait is dropped, for it would be stale.
   */
  play(name, at, rushed = false) {
    const { weight, holds, rings, play } = /** @type {Effect} */ (EFFECTS[name]);
    this.#sounding = this.#sounding.filter(({ end }) => end > at);
    const last = this.#sounding.at(-1);
    if (last && at < last.heldUntil) {
      if (weight <= last.weight) return false;
      this.hush(at);
    }
    if (this.#sounding.length === MOST_AT_ONCE) {
      const lightest = this.#sounding.reduce((a, b) => (b.weight < a.weight ? b : a));
      lightest.voice.gain.setTargetAtTime(0, at, EASE);
      this.#sounding = this.#sounding.filter((each) => each !== lightest);
    }

    const voice = this.#into(this.#effects);
    const band = new Band(voice, at);
    play(band);
    const { end } = band;
    this.#sounding.push({ voice, weight, end, heldUntil: rushed ? end : at + holds });
    if (rings) {
      voice.connect(this.#hall);
      this.#bed.gain.cancelScheduledValues(at).setTargetAtTime(GIVEN_WAY, at, 0.08);
      this.#bed.gain.setTargetAtTime(1, end, 0.8);
    }
    return true;
  }

  /** @param {number} at When to fade the effects that are sounding. */
  hush(at) {
    for (const { voice } of this.#sounding.splice(0)) voice.gain.setTargetAtTime(0, at, EASE);
  }

  /**
   * @param {number} bar
   * @param {import("./bed.js").Mood} mood
   * @param {number} at
   */
  playBar(bar, mood, at) {
    playBar(new Band(this.#bed, at), bar, mood);
  }

  /** @param {number} at When to fade the bars that are sounding. */
  endBed(at) {
    this.#bed.gain.cancelScheduledValues(at).setTargetAtTime(0, at, 0.15);
    this.#bed = this.#into(this.#music);
  }

  /**
   * It is asked for by a setting of its own, so neither volume governs it.
   * @param {number} at
   * @returns {number} When it is over.
   */
  chime(at) {
    const band = new Band(this.#context.destination, at);
    playChime(band);
    return band.end;
  }

  /** @param {AudioNode} out */
  #into(out, gain = 1) {
    const node = new GainNode(this.#context, { gain });
    node.connect(out);
    return node;
  }
}
