// Every effect. Those with a pitch are in D, as the bed is: major for good news, minor for bad.

import { hertzOf } from "./band.js";

/** @import {Band} from "./band.js" */

/**
 * @typedef {object} Effect
 * @property {number} weight It cuts short only what is lighter.
 * @property {number} holds For so many seconds, nothing starts that is not heavier.
 * @property {boolean} [rings] It is heard as in a hall, and the bed gives way to it.
 * @property {(band: Band) => void} play
 */

const [TABLE, DANGER, HOPE, GREAT, ENDING] = [0, 1, 2, 3, 4];

/** @param {number} value What is heard a hundred times a game is never twice the same. */
const about = (value) => value * (0.93 + 0.14 * Math.random());

/** @type {(band: Band, at: number, hertz: number, level: number) => void} */
function footfall(band, at, hertz, level) {
  band.tone({ at, hertz: about(hertz), to: hertz * 0.6, level, length: 0.1 });
  band.hiss({ at, hertz: about(hertz * 5), level: level * 2.2, length: 0.12, attack: 0.012 });
}

/** @type {(band: Band, at: number, hertz: number, level: number) => void} */
function bounces(band, at, hertz, level) {
  for (const [bounce, after] of [0, 0.085, 0.15, 0.195, 0.225].entries())
    band.knock(at + about(after), about(hertz), level * 0.68 ** bounce);
}

/** @type {(band: Band, hertz: number) => void} A slide, and the snap as it lands. */
function cardLaid(band, hertz) {
  band.hiss({ at: 0, hertz: about(hertz), to: hertz * 2, level: 0.15, length: 0.16, attack: 0.09 });
  band.hiss({ at: 0.11, hertz: about(hertz), level: 0.4, length: 0.06, attack: 0.003 });
}

/** @type {(band: Band, at: number, gap: number, notes: string, level: number) => void} */
function arpeggio(band, at, gap, notes, level) {
  for (const [i, note] of notes.split(" ").entries()) band.harp(at + i * gap, note, level, 1.3);
}

/** From the slightest to the gravest: of several at once, the last here is heard. */
export const EFFECTS = /** @satisfies {Record<string, Effect>} */ ({
  card: { weight: TABLE, holds: 0.15, play: (band) => cardLaid(band, 1700) },
  piece: {
    weight: TABLE,
    holds: 0.12,
    play(band) {
      band.knock(0, about(480), 0.22);
      band.knock(0.06, about(540), 0.08);
    },
  },
  steps: {
    weight: TABLE,
    holds: 0.3,
    play(band) {
      for (const step of [0, 1, 2]) footfall(band, step * 0.17, step % 2 ? 210 : 180, 0.11);
    },
  },
  march: {
    weight: TABLE,
    holds: 0.35,
    play(band) {
      for (const step of [0, 1, 2]) {
        footfall(band, step * 0.2, 115, 0.14);
        footfall(band, step * 0.2 + 0.03, 140, 0.08);
      }
    },
  },
  wings: {
    weight: TABLE,
    holds: 0.4,
    play(band) {
      for (const at of [0, 0.28])
        band.hiss({ at, hertz: 700, to: 260, level: 0.4, length: 0.4, attack: 0.12 });
    },
  },
  shadow_card: {
    weight: TABLE,
    holds: 0.25,
    play(band) {
      cardLaid(band, 1100);
      band.drum(0.11, hertzOf("D2"), 0.08);
    },
  },
  shake: {
    weight: TABLE,
    holds: 0.15,
    play(band) {
      for (const at of [0, 0.04, 0.13, 0.165, 0.26, 0.3]) band.knock(at, about(1250), about(0.12));
    },
  },
  die: { weight: DANGER, holds: 0.1, play: (band) => bounces(band, 0, 900, 0.24) },
  dice: {
    weight: DANGER,
    holds: 0.3,
    play(band) {
      for (const [die, hertz] of [900, 1120, 760].entries()) bounces(band, die * 0.115, hertz, 0.2);
    },
  },
  eye: {
    weight: DANGER,
    holds: 0.5,
    rings: true,
    play(band) {
      const swell = { at: 0, length: 1.3, attack: 0.45, release: 0.8 };
      band.strings("D2 A2 D3", { ...swell, level: 0.05, cutoff: 650 });
      band.hiss({ ...swell, hertz: 500, to: 1800, narrow: 7, level: 0.45 });
    },
  },
  hope_gained: {
    weight: HOPE,
    holds: 0.4,
    rings: true,
    play: (band) => arpeggio(band, 0, 0.1, "D5 F#5 A5 D6", 0.1),
  },
  hope_lost: {
    weight: HOPE,
    holds: 0.4,
    rings: true,
    play: (band) => arpeggio(band, 0, 0.2, "A4 F4 D4", 0.14),
  },
  skies_darken: {
    weight: GREAT,
    holds: 0.55,
    rings: true,
    play(band) {
      band.hiss({ at: 0, hertz: 520, to: 110, level: 0.65, length: 2.4, attack: 0.15 });
      band.drum(0.05, hertzOf("D2"), 0.14, 1.2);
      const swell = { at: 0, length: 2.2, attack: 0.5, release: 1.5 };
      band.strings("D2 D3 F3 A3", { ...swell, level: 0.035, cutoff: 600 });
    },
  },
  capture: {
    weight: GREAT,
    holds: 0.4,
    rings: true,
    play(band) {
      band.horn(0, "A3", 0.2, 0.24);
      band.horn(0.2, "D4", 0.2, 0.8);
      band.horn(0.2, "A3", 0.11, 0.8);
    },
  },
  haven_fell: {
    weight: GREAT,
    holds: 0.7,
    rings: true,
    play(band) {
      band.drum(0, hertzOf("D2"), 0.12, 0.9);
      band.hiss({ at: 0, hertz: 900, to: 160, level: 0.4, length: 1.6, attack: 0.04 });
      band.bell(0.03, "D4", 0.09, 2.2);
      band.bell(0.75, "D4", 0.07, 2.2);
    },
  },
  objective: {
    weight: GREAT,
    holds: 0.8,
    rings: true,
    play(band) {
      band.horn(0, "D4", 0.18, 0.22);
      band.horn(0.18, "F#4", 0.18, 0.22);
      for (const note of ["D4", "F#4", "A4"]) band.horn(0.36, note, 0.11, 1.3);
      arpeggio(band, 0.4, 0.09, "D5 A5 D6", 0.06);
    },
  },
  defeat: {
    weight: ENDING,
    holds: 4,
    rings: true,
    play(band) {
      const bowed = { level: 0.06, attack: 0.35, cutoff: 750 };
      band.strings("G2 D3 Bb3 G4", { ...bowed, at: 0, length: 1.5, release: 0.5 });
      band.strings("D2 D3 A3 F4", { ...bowed, at: 1.1, length: 1.5, release: 0.5 });
      band.strings("D2 D3 A3", { ...bowed, at: 2.2, length: 2.8, release: 2.3, cutoff: 450 });
      band.drum(0, hertzOf("G2"), 0.13, 1);
      band.bell(2.3, "D4", 0.07, 2.7);
    },
  },
  victory: {
    weight: ENDING,
    holds: 4,
    rings: true,
    play(band) {
      const bowed = { level: 0.04, attack: 0.2, release: 0.3, cutoff: 1300 };
      band.strings("D3 A3 F#4", { ...bowed, at: 0, length: 1.2 });
      band.strings("G2 G3 D4", { ...bowed, at: 1, length: 0.9 });
      band.strings("A2 A3 E4", { ...bowed, at: 1.7, length: 0.9 });
      band.strings("D3 A3 F#4 A4", { ...bowed, at: 2.4, length: 2.6, release: 1.9 });
      band.horn(0, "D4", 0.17, 0.4);
      band.horn(0.35, "A4", 0.17, 0.72);
      band.horn(1.05, "B4", 0.17, 0.72);
      band.horn(1.75, "C#5", 0.17, 0.72);
      band.horn(2.45, "D5", 0.17, 2.1);
      for (const at of [0, 2.45]) band.drum(at, hertzOf("D2"), 0.1, 0.9);
      arpeggio(band, 2.6, 0.12, "F#5 A5 D6 F#6", 0.06);
    },
  },
});

/** @typedef {keyof typeof EFFECTS} EffectName */

/** @param {Band} band For a player who is wanted at an online table. */
export function playChime(band) {
  arpeggio(band, 0, 0.16, "D5 A5", 0.16);
}
