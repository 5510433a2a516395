// The tutorial's page: its chapters, and which of them are done.

import { icon } from "../art/icons.js";
import { drawFrame } from "../home/frame.js";
import { fill, find, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";
import { lessons, listChapters, startFirstGame } from "./course.js";
import { finished } from "./progress.js";

/** @type {Record<string, string>} */
const PICTURES = {
  travel: "frodo_sam",
  symbols: "stealth",
  search: "nazgul",
  battle: "valor",
  shadow: "flag",
  darken: "skies_darken",
  objectives: "haven",
  doom: "ring",
};

/** @type {(chapter: string, index: number) => HTMLElement} */
function tile(chapter, index) {
  const done = finished().includes(chapter);
  const status = done ? "finished" : lessons.begun?.name === chapter && "begun";
  return h(
    "li",
    null,
    h(
      "button",
      {
        class: ["chapter", status],
        "data-chapter": chapter,
        "data-key": chapter,
        onclick: oneAtATime(() => lessons.open(chapter)),
      },
      h("span", { class: "chapter-picture" }, icon(PICTURES[chapter] ?? "book")),
      h("b", null, t("learn-heading", { number: index + 1, title: t(`learn-${chapter}`) })),
      h("span", { class: "soft" }, t(`learn-${chapter}.about`)),
      status && h("small", null, done && icon("check"), t(`learn-${status}`)),
    ),
  );
}

function draw() {
  const left = chapters.filter((chapter) => !finished().includes(chapter));
  const next = left.find((chapter) => chapter === lessons.begun?.name) ?? left[0];
  const done = chapters.length - left.length;
  const progress = t("learn-progress", { done, all: chapters.length });
  document.title = `${t("learn-title")} · Fellowship`;
  drawFrame({ homeLink: true });
  fill(
    find("main"),
    h("h1", null, t("learn-title")),
    h("p", { class: "lead" }, t("learn-lead")),
    h(
      "div",
      { class: "course-progress" },
      next &&
        h(
          "button",
          {
            class: "button large primary",
            "data-key": "next",
            onclick: oneAtATime(() => lessons.open(next)),
          },
          done || lessons.begun
            ? t("learn-continue", { title: t(`learn-${next}`) })
            : t("learn-start"),
        ),
      h("label", null, progress, h("progress", { value: done, max: chapters.length })),
    ),
    h("ol", { class: "chapters", "aria-label": t("learn-chapters") }, chapters.map(tile)),
    h(
      "div",
      { class: "course-end" },
      h("p", { class: "soft" }, t("learn-first-game.about")),
      h(
        "button",
        {
          class: ["button", !next && "large primary"],
          "data-key": "first game",
          onclick: oneAtATime(startFirstGame),
        },
        icon("hint"),
        t("learn-first-game"),
      ),
    ),
  );
}

const [chapters] = await Promise.all([listChapters(), setLanguage()]);
draw();
onLanguage(draw);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
