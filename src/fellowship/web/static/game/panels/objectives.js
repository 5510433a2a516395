// The objectives, part by part. Pointing at one lights up its places, and a click keeps them lit.

import { hasIcon, icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { spoken } from "../parts/bits.js";
import { Panel } from "./panel.js";

/** @import {Screen} from "../screen.js" */
/** @import {Objective, Part} from "payloads" */
/** @import {State} from "../types.js" */

/** @type {Record<string, string>} */
const PICTURES = { haven: "haven", clear: "shadow", gathered: "person", others_done: "objective" };

// As many objectives are spelled out as there is room for.
const TITLE_REM = matchMedia("(pointer: coarse)").matches ? 3.75 : 2;
const PART_REM = 1.06;

/** @param {Part[]} parts */
const places = (parts) => parts.flatMap((part) => part.places).join(" ");

/** @param {Part} part */
function partLine(part) {
  const { kind, subject, have, need, text } = part;
  const met = have >= need;
  return h(
    "li",
    { class: ["part", met && "met"], "data-places": places([part]), "data-note": text },
    icon(subject && hasIcon(subject) ? subject : (PICTURES[kind] ?? "pin")),
    h("span", { class: "part-text" }, text),
    h(
      "span",
      { class: "part-count", "aria-hidden": true },
      met ? icon("check") : `${have}/${need}`,
    ),
  );
}

/** @type {(objective: Objective, brief: boolean, screen: Screen) => HTMLElement} */
function row({ id, done, parts }, brief, { store }) {
  const { pinned } = store.state;
  const lines = parts.flatMap((part, i) => [
    i > 0 && part.way !== parts[i - 1].way && h("li", { class: "or" }, t("page-or")),
    partLine(part),
  ]);
  return h(
    "li",
    {
      class: ["objective", done && "done", brief && "brief", id === pinned && "pinned"],
      "data-objective": id,
    },
    h(
      "button",
      {
        "aria-pressed": id === pinned,
        "data-key": id,
        "data-term": `card:${id}`,
        "data-places": places(parts),
        onclick: () => store.set({ pinned: id === pinned ? null : id }),
      },
      icon(done ? "check" : id === "destroy_the_ring" ? "ring" : "objective"),
      name(id),
      done && spoken(t("page-objective-complete")),
    ),
    !done && h("ul", { class: "parts" }, lines),
  );
}

export class Objectives extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["game", "pinned"];

  /** The height that there is, in rem. */
  #room = 0;

  connectedCallback() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect.height / parseFloat(getComputedStyle(document.body).fontSize);
      this.redraw();
    }).observe(this);
  }

  /** @type {(state: State, screen: Screen) => HTMLElement} */
  render({ game, pinned }, screen) {
    const objectives = game.view.objectives.toSorted((a, b) => +a.done - +b.done);
    /** @param {Objective} objective */
    const height = ({ done, parts }) => (done ? 0 : parts.length * PART_REM);
    const kept = objectives.find(({ id }) => id === pinned);
    let spare = this.#room - objectives.length * TITLE_REM - (kept ? height(kept) : 0);
    const rows = objectives.map((each) => {
      const spelled = each === kept || height(each) <= spare;
      if (spelled && each !== kept) spare -= height(each);
      return row(each, !spelled, screen);
    });
    return h("ul", { class: "objectives" }, rows);
  }
}

customElements.define("game-objectives", Objectives);
