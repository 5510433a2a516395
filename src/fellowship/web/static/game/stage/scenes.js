// The pictures that the stage shows. The prompt and the live regions say the same in words.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { wholeCard } from "../parts/cards.js";

/** @import {Box} from "payloads" */
/** @import {Child} from "../../lib/dom.js" */

/** @type {(card: string, half: string | null, box: Box) => HTMLElement} */
export const turnedCard = (card, half, box) =>
  h(
    "div",
    { class: "turned", "aria-hidden": true },
    h("span", { class: ["pile", `back-${box.cards[card].back}`] }),
    wholeCard(card, box, half),
  );

/** @type {(look: string, seal: Child, title: string, words: string) => HTMLElement} */
const banner = (look, seal, title, words) =>
  h(
    "div",
    { class: ["herald", look], "aria-hidden": true },
    h("span", { class: "seal" }, seal),
    h("p", null, h("strong", null, title), h("span", null, words)),
  );

/** @param {string} location */
export const darkening = (location) =>
  banner("darkening", icon("skies_darken"), name("skies_darken"), name(location));

/** @param {string} location Its emblem is drawn twice, to break in two. */
export const fall = (location) =>
  banner("fall", [icon("haven"), icon("haven")], t("page-stage-haven-falls"), name(location));

/** @type {(objective: string, box: Box) => HTMLElement} */
export const feat = (objective, box) =>
  banner("feat", icon("check"), box.cards[objective].title, t("page-objective-complete"));

/** @type {(outcome: string, onclick: () => void) => HTMLElement} */
export const curtain = (outcome, onclick) =>
  h(
    "div",
    { class: ["curtain", outcome], "aria-hidden": true, onclick },
    h("strong", null, t(`page-ending-${outcome}`)),
    h("p", null, t(`page-ending-${outcome}.why`)),
    h("span", { class: "button quiet" }, icon("skip"), t("page-skip")),
  );
