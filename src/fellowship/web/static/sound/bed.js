// The music, a bar at a time. Hope sets its chords, its brightness and how much the harp plays;
// the threat brings a drum, ever more often.

import { hertzOf } from "./band.js";

/** @typedef {{hope: number, threat: number}} Mood Each is a share of its track, from 0 to 1. */

export const BAR_SECONDS = 7;
/** How long one chord takes to turn into the next. */
const BLEND = 2.5;
const MOST_PLUCKS = 4;
const MOST_BEATS = 5;

/** Chords overlap, so no note is a semitone from one in the next. The harp keeps to the chord. */
const ROUNDS = [
  { above: 0.6, chords: ["D3 A3 F#4", "B2 F#3 D4", "A2 A3 E4", "G2 D3 B3"] },
  { above: 0.3, chords: ["D3 A3 F4", "G2 G3 D4", "C3 G3 E4", "D3 A3 D4"] },
  { above: -1, chords: ["D2 F3 A3", "Bb2 F3 D4", "G2 D3 Bb3", "G2 D3 G3"] },
];

/** @type {(note: string, octave: number) => string} */
const inOctave = (note, octave) => note.slice(0, -1) + octave;

/**
 * @param {import("./band.js").Band} band
 * @param {number} bar How many have been played.
 * @param {Mood} mood
 */
export function playBar(band, bar, { hope, threat }) {
  const { chords } = ROUNDS.find(({ above }) => hope > above) ?? ROUNDS[0];
  const chord = chords[bar % chords.length];
  const swell = { at: 0, length: BAR_SECONDS + BLEND, attack: BLEND, release: BLEND };
  band.strings(chord, { ...swell, level: 0.022, cutoff: 380 + 520 * hope });

  const notes = chord.split(" ");
  // The harp waits until the last chord has gone, and rests in every third bar.
  const plucks = bar % 3 === 2 ? 0 : Math.ceil(hope * MOST_PLUCKS);
  const first = Math.floor(Math.random() * notes.length);
  for (let pluck = 0; pluck < plucks; pluck++) {
    const octave = hope > 0.3 && Math.random() < hope ? 5 : 4;
    const note = inOctave(notes[(first + pluck) % notes.length], octave);
    band.harp(BLEND + pluck * 0.875, note, 0.03, 2.6);
  }

  const beats = Math.ceil(threat * MOST_BEATS);
  for (let beat = 0; beat < beats; beat++) {
    const [at, level] = [(beat * BAR_SECONDS) / beats, 0.035 + 0.035 * threat];
    band.drum(at, hertzOf("D2"), level);
    band.drum(at + 0.29, hertzOf("D2"), level * 0.6);
  }
}
