// The instruments. Every note rises from nothing and falls to nothing, so none can click.

/**
 * @typedef {object} Shape Times are in seconds from the band's start.
 * @property {number} at
 * @property {number} length
 * @property {number} level
 * @property {number} [attack]
 * @property {number} [release] Held, then let go over this long; or else it dies away, as if struck.
 * @property {number} hertz
 * @property {number} [to] The hertz that it slides to.
 */

const NOISE_SECONDS = 2;
const NOISE_RATE = 24000;
const DIED_AWAY = 0.004;
const SEMITONES = "C.D.EF.G.A.B";

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @param {string} note Such as "A4", "F#3" or "Bb2". */
export function hertzOf(note) {
  const accidental = Number(note[1] === "#") - Number(note[1] === "b");
  const semitone = SEMITONES.indexOf(note[0]) + accidental + 12 * Number(note.at(-1));
  return 440 * 2 ** ((semitone - 57) / 12);
}

/**
 * @param {BaseAudioContext} context
 * @param {number} seconds
 * @param {(part: number) => number} level At each part of the way through, from 0 to 1.
 */
export function noise(context, seconds, level, channels = 1) {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(channels, length, context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) samples[i] = (Math.random() * 2 - 1) * level(i / length);
  }
  return buffer;
}

export class Band {
  /** When its last note is over, by the context's clock. */
  end;
  #out;
  #start;

  /**
   * @param {AudioNode} out
   * @param {number} start
   */
  constructor(out, start) {
    this.#out = out;
    this.#start = this.end = start;
  }

  /** @param {Shape & {wave?: OscillatorType, cutoff?: number, cents?: number}} shape */
  tone({ wave = "sine", cutoff, cents = 0, ...shape }) {
    const { context } = this.#out;
    const source = new OscillatorNode(context, { type: wave, detune: cents });
    this.#slide(source.frequency, shape);
    const filter = cutoff && new BiquadFilterNode(context, { frequency: cutoff, Q: -3 });
    source.start(this.#start + shape.at);
    this.#shape(source, filter ? source.connect(filter) : source, shape);
  }

  /** @param {Shape & {narrow?: number}} shape Noise round a pitch: paper, gravel, wind. */
  hiss({ narrow = 1, ...shape }) {
    const { context } = this.#out;
    // A faster sound card spreads the same noise more thinly.
    const even = () => Math.sqrt(context.sampleRate / NOISE_RATE);
    const buffer = noises.get(context) ?? noise(context, NOISE_SECONDS, even);
    noises.set(context, buffer);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", Q: narrow });
    // A band-pass alone lets through enough of the top to sound like a radio.
    const top = 2.5 * Math.max(shape.hertz, shape.to ?? 0);
    const dulled = new BiquadFilterNode(context, { frequency: Math.min(top, 9000), Q: -3 });
    this.#slide(filter.frequency, shape);
    source.start(this.#start + shape.at, Math.random() * NOISE_SECONDS);
    this.#shape(source, source.connect(filter).connect(dulled), shape);
  }

  /** @type {(at: number, hertz: number, level: number) => void} Wood on wood. */
  knock(at, hertz, level) {
    this.tone({ at, hertz, level: level * 0.5, length: 0.06, attack: 0.002 });
    this.tone({ at, hertz: hertz * 2.3, level: level * 0.25, length: 0.035, attack: 0.002 });
    this.hiss({ at, hertz: hertz * 2.5, level, length: 0.03, attack: 0.002 });
  }

  /**
   * Its overtone and its skin are what a phone's speaker can play of it.
   * @type {(at: number, hertz: number, level: number, length?: number) => void}
   */
  drum(at, hertz, level, length = 0.5) {
    this.tone({ at, hertz: hertz * 1.02, to: hertz * 0.9, level, length });
    const overtone = { hertz: hertz * 3.04, to: hertz * 2.8, level: level * 0.45 };
    this.tone({ at, ...overtone, length: length * 0.6 });
    this.hiss({ at, hertz: hertz * 6, level: level * 1.5, length: length * 0.3 });
  }

  /** @type {(at: number, note: string, level: number, length?: number) => void} */
  harp(at, note, level, length = 1.6) {
    this.#partials(at, note, level, length, { 1: 1, 2: 0.35, 3: 0.15, 4: 0.05 });
  }

  /**
   * With the hum below and the minor third of a church bell.
   * @type {(at: number, note: string, level: number, length: number) => void}
   */
  bell(at, note, level, length) {
    this.#partials(at, note, level, length, { 0.5: 0.5, 1: 1, 1.2: 0.45, 2: 0.6, 3: 0.3, 4: 0.12 });
  }

  /** @type {(at: number, note: string, level: number, length: number) => void} */
  horn(at, note, level, length) {
    const hertz = hertzOf(note);
    const shape = { at, hertz, level, length, attack: 0.045, release: length * 0.6 };
    this.tone({ ...shape, wave: "sawtooth", cutoff: hertz * 2.8 });
  }

  /**
   * A chord that swells. Each note has a fainter twin a hair apart, so that it shimmers.
   * @param {string} notes
   * @param {Omit<Shape, "hertz"> & {cutoff: number}} shape
   */
  strings(notes, shape) {
    for (const note of notes.split(" ")) {
      const hertz = hertzOf(note);
      this.tone({ ...shape, hertz, wave: "sawtooth" });
      this.tone({ ...shape, hertz, wave: "triangle", cents: 6, level: shape.level * 0.4 });
    }
  }

  /**
   * The higher a partial, the sooner it dies.
   * @param {number} at
   * @param {string} note
   * @param {number} level
   * @param {number} length
   * @param {Record<number, number>} shares By multiple of the note's pitch.
   */
  #partials(at, note, level, length, shares) {
    for (const [multiple, share] of Object.entries(shares)) {
      const hertz = hertzOf(note) * Number(multiple);
      const lasts = length / Math.sqrt(Math.max(1, Number(multiple)));
      this.tone({ at, hertz, level: level * share, length: lasts });
    }
  }

  /**
   * @param {AudioParam} pitch
   * @param {Shape} shape
   */
  #slide(pitch, { at, length, hertz, to }) {
    pitch.value = hertz;
    if (!to) return;
    pitch.setValueAtTime(hertz, this.#start + at);
    pitch.exponentialRampToValueAtTime(to, this.#start + at + length);
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} coloured What comes of the source.
   * @param {Shape} shape
   */
  #shape(source, coloured, { at, length, level, attack = 0.006, release }) {
    const [from, end] = [this.#start + at, this.#start + at + length];
    const envelope = new GainNode(this.#out.context, { gain: 0 });
    const { gain } = envelope;
    gain.setValueAtTime(0, from).linearRampToValueAtTime(level, from + attack);
    if (release) gain.setValueAtTime(level, Math.max(from + attack, end - release));
    else gain.exponentialRampToValueAtTime(level * DIED_AWAY, end - 0.005);
    gain.linearRampToValueAtTime(0, end);
    coloured.connect(envelope).connect(this.#out);
    source.stop(end);
    this.end = Math.max(this.end, end);
  }
}
