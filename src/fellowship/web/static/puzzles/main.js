// The puzzles' page: all of them in rising order, and which are solved.

import { icon } from "../art/icons.js";
import { drawFrame } from "../home/frame.js";
import { fill, find, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";
import { listPuzzles, markOf, nextPlace, tries } from "./book.js";
import { goalIcon, goalText } from "./goals.js";

const TIERS = ["shire", "wild", "mordor"];

/** @param {number} place */
const opening = (place) => oneAtATime(() => tries.open(book[place].id));

/** @type {(place: number, next: number | undefined) => HTMLElement} */
function tile(place, next) {
  const { id, goals } = book[place];
  const mark = markOf(id);
  const label = [
    t("puzzle-heading", { number: place + 1 }),
    ...goals.map(goalText),
    mark && t(`puzzle-mark.${mark}`),
  ];
  const title = label.filter(Boolean).join(". ");
  const props = {
    class: ["puzzle-tile", mark, place === next && "next"],
    "data-key": id,
    "aria-label": title,
    title,
    onclick: opening(place),
  };
  const pictures = mark ? icon(mark === "solved" ? "check" : "hint") : goals.map(goalIcon);
  return h("li", null, h("button", props, h("b", null, place + 1), h("span", null, pictures)));
}

/** @type {(name: string, index: number, next: number | undefined) => HTMLElement} */
function tier(name, index, next) {
  const size = Math.ceil(book.length / TIERS.length);
  const places = [...book.keys()].slice(index * size, (index + 1) * size);
  return h(
    "section",
    { class: "puzzle-tier" },
    h("h2", null, t(`puzzle-tier.${name}`), h("small", null, t(`puzzle-level.${name}`))),
    h(
      "ol",
      null,
      places.map((place) => tile(place, next)),
    ),
  );
}

function draw() {
  const last = book.findIndex(({ id }) => id === tries.begun?.name);
  const next = nextPlace(book, Math.max(last, 0));
  const done = book.filter(({ id }) => markOf(id) === "solved").length;
  document.title = `${t("puzzle-title")} · Fellowship`;
  drawFrame({ homeLink: true });
  fill(
    find("main"),
    h("h1", null, t("puzzle-title")),
    h("p", { class: "lead" }, t(next === undefined ? "puzzle-all-solved" : "puzzle-lead")),
    h(
      "div",
      { class: "course-progress" },
      next !== undefined &&
        h(
          "button",
          { class: "button large primary", "data-key": "next", onclick: opening(next) },
          t("puzzle-open", { number: next + 1 }),
        ),
      h(
        "label",
        null,
        t("puzzle-progress", { done, all: book.length }),
        h("progress", { value: done, max: book.length }),
      ),
    ),
    TIERS.map((name, index) => tier(name, index, next)),
  );
}

const [book] = await Promise.all([listPuzzles(), setLanguage()]);
draw();
onLanguage(draw);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
