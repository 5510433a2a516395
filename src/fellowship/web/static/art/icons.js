/** Every icon by name: the coloured emblems, and pen drawings in the colour of the text. */

import { EMBLEMS, emblemOf } from "./emblems.js";
import { GLYPHS } from "./glyphs.js";
import { disc, solid, star, stroke, svg } from "./svg.js";

/** @type {Record<string, string>} */
const SILHOUETTES = {
  travel: GLYPHS.steps,
  muster: GLYPHS.horn,
  attack: GLYPHS.swords,
  capture: GLYPHS.flag,
  search: GLYPHS.eye,
  rohan_lends_horses: GLYPHS.horse,
  elven_cloaks: GLYPHS.leaf,
  orc_infighting: GLYPHS.orc,
  gwaihir: GLYPHS.feather,
  eagles:
    "M12 4l2.5 1.5-1.2 1 .4 2.5C17 8.5 20.5 6.5 24 3c0 3-1 5-3 6.5h2c-1 2-2.5 3-4.5 3.5l1.5.5c-1.5 1.5-3.5 2-6 1.8L16 21l-4-1-4 1 2-5.7c-2.5.2-4.5-.3-6-1.8l1.5-.5C3.5 12.5 2 11.5 1 9.5h2C1 8 0 6 0 3c3.5 3.5 7 5.5 10.3 6z",
};

/** @type {Record<string, string>} */
const PEN = {
  fellowship: "M3 8h16l-4-4M21 16H5l4 4",
  prepare: `M9 18H4V3h11v5${disc(16, 16, 5.5)}M16 13.5v5M13.5 16h5`,
  objective: `${disc(12, 12, 9.5)}${star(12, 12, [5.5, 1.6], 8)}`,
  event: star(12, 12, [10.5, 4, 7, 4], 16),
  card: "M5 2.5h14v19H5zM12 8l3 4-3 4-3-4z",
  dice: `M3.5 3.5h17v17h-17z${disc(8, 8, 0.6)}${disc(12, 12, 0.6)}${disc(16, 16, 0.6)}`,

  conflicting_orders: "M12 22V2M12 4h7l3 3-3 3h-7M12 11H5l-3 3 3 3h7",
  council_of_elrond: disc(12, 12, 3.5) + [0, 1, 2, 3, 4, 5].map(councillor).join(""),
  elronds_foresight: `M2 15q10-11 20 0-10 11-20 0z${disc(12, 15, 2)}M12 2v4M4.5 4.5l2 3M19.5 4.5l-2 3`,
  entmoot:
    "M9 16H7A4.5 4.5 0 0 1 6 7a6.2 6.2 0 0 1 12 0 4.5 4.5 0 0 1-1 9h-2M9 11v8l-3 3M15 11v8l3 3M12 19v3",
  gifts_from_the_elves: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C5 8 7-1 12 8c5-9 7 0 0 0",
  lembas: "M12 2l10 10-10 10L2 12zM7 7l10 10M17 7 7 17",
  palantir: `${disc(12, 10, 8)}M8 18l-2 4h12l-2-4M7.5 10q4.5-5 9 0-4.5 5-9 0zM12 9v2`,
  red_arrow: "M5 19 21 3l-1.5 6.5-5-5L21 3M2 18h4v4M5 15h4v4",
  tom_bombadil: `M9 18V5l11-2v13M9 9l11-2${disc(6, 18, 3)}${disc(17, 16, 3)}`,

  undo: "M8 4 3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H10",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M5 5l14 14M19 5 5 19",
  help: `${disc(12, 12, 9.5)}M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4.2M12 17v.1`,
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  chat: "M3 4h18v12.5H11L6.5 21v-4.5H3z",
  book: "M12 6Q8 3 2.5 4.5V19Q8 17.5 12 20.5q4-3 9.5-1.5V4.5Q16 3 12 6v14",
  settings: star(12, 12, [10, 10, 7.2, 7.2], 28) + disc(12, 12, 3),
  sound: "M3 9h4l5-4.5v15L7 15H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12",
  muted: "M3 9h4l5-4.5v15L7 15H3zM16 9l6 6M22 9l-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  skip: "M5 5l10 7-10 7zM19 5v14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  check: "M4 13l5 5L20 6",
  warning: "M12 3l10 17.5H2zM12 10v4.5M12 17.5v.1",
  link: "M9 15l6-6M11 6l1.5-1.5a5 5 0 0 1 7 7L18 13M13 18l-1.5 1.5a5 5 0 0 1-7-7L6 11",
  computer: "M3 4h18v12H3zM12 16v4M7 20h10",
  person: `${disc(12, 7.5, 4)}M4 21c0-8.5 16-8.5 16 0`,
  download: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  upload: "M12 15V3M7 8l5-5 5 5M4 17v4h16v-4",
  trash: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7",
  edit: "M3 21l1.5-6L16.5 3 21 7.5l-12 12zM14 5.5l4.5 4.5",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M11 15h2",
  puzzle:
    "M3.5 8H8.5a2.9 2.9 0 1 1 3.5 0H17v4.5a2.9 2.9 0 1 1 0 3.5V21H3.5v-4.7a2.6 2.6 0 1 0 0-3.6z",
  chart: "M3 3v18h18M7 15l4-5 4 3 5-7",
  home: "M2.5 12 12 3l9.5 9M5 10v11h5v-6h4v6h5V10",
  pin: `M12 22C8 17 5 13.5 5 9.5a7 7 0 0 1 14 0c0 4-3 7.5-7 12.5z${disc(12, 9.5, 2.3)}`,
};

/** @param {number} seat One of six round the table. */
function councillor(seat) {
  const angle = (seat * Math.PI) / 3;
  return disc(12 + 9 * Math.sin(angle), 12 + 9 * Math.cos(angle), 1.2);
}

/** @param {string} name */
export const hasIcon = (name) =>
  [EMBLEMS, SILHOUETTES, PEN].some((family) => Object.hasOwn(family, name));

/** @param {string} name */
function artwork(name) {
  if (Object.hasOwn(SILHOUETTES, name)) return [solid(SILHOUETTES[name], "currentColor")];
  if (Object.hasOwn(PEN, name)) return [stroke(PEN[name], "currentColor", 1.8)];
  return emblemOf(name);
}

/**
 * An icon is decoration: whoever shows it supplies the words.
 * @param {string} name
 */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "-.5 -.5 25 25", "aria-hidden": "true" }, ...artwork(name));

/** @param {string} face A face of either die, as the rules name it. */
export const dieFace = (face) => icon(face === "nazgul" ? "die_nazgul" : face);
