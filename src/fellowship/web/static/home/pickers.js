// Choosing objectives and characters from their cards.

import { icon } from "../art/icons.js";
import { picture } from "../art/pictures.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { language, name, t } from "../lib/words.js";

/** @typedef {import("./form.js").Form} Form */

/**
 * What a card says.
 * @param {Form} form
 * @param {string} id
 */
export function cardText({ cards, choice }, id) {
  const { text: usual, solo_text: solo } = cards[id];
  return ((choice.players === 1 && solo) || usual).map(([heading, text]) =>
    h("p", null, heading && h("strong", null, `${heading}. `), text),
  );
}

/**
 * @param {Form} form
 * @param {string} id
 * @param {{emblem: string, portrait?: HTMLElement, note?: string | null, control: HTMLElement}} parts
 */
function card(form, id, { emblem, portrait, note, control }) {
  return h(
    "li",
    { class: "pick-card" },
    portrait,
    h("div", { class: "pick-title" }, icon(emblem), control),
    cardText(form, id),
    note && h("p", { class: "pick-note" }, note),
  );
}

/** @param {Form} form */
export function pickObjectives(form) {
  const { choice, options } = form;
  const count = form.live(h("p", { role: "status" }), ({ objectives }) =>
    t("home-objectives-count", {
      count: objectives.length,
      difficulty: choice.difficulty,
      usual: options.difficulties[choice.difficulty].objectives,
    }),
  );
  const toggle = (/** @type {string} */ id) => {
    const others = (choice.objectives ?? []).filter((other) => other !== id);
    form.change({ objectives: choice.objectives?.includes(id) ? others : [...others, id] });
  };
  const ids = Object.keys(options.objectives).filter((id) => !form.preview.fixed.includes(id));
  const cards = byName(ids).map((id) => {
    const who = options.objectives[id].needs;
    const checked = choice.objectives?.includes(id);
    const box = h("input", { type: "checkbox", checked, onchange: () => toggle(id) });
    const control = h("label", { class: "pick" }, name(id), box);
    return card(form, id, {
      emblem: who ?? "objective",
      control,
    });
  });
  openDialog(
    { title: t("home-choose-objectives"), class: "wide sheet" },
    h("ul", { class: "sheet-body pick-cards" }, cards),
    h(
      "form",
      { method: "dialog", class: "sheet-foot" },
      count,
      h("button", { class: "button primary" }, t("home-done")),
    ),
  );
}

/**
 * Choose who fills one place at a seat. Someone who sits elsewhere changes places.
 * @param {Form} form
 * @param {string} leaving
 */
export function pickCharacter(form, leaving) {
  const { choice, options } = form;
  const { objectives, seats, fixed } = form.preview;
  const pick = (/** @type {string} */ coming) => {
    dialog.close();
    const swap = { [leaving]: coming, [coming]: leaving };
    const roster = form.preview.roster.map((who) => swap[who] ?? who);
    form.change({ roster, rosterFor: choice.players });
  };
  const offered = options.characters.filter((who) => !fixed.includes(who));
  const cards = byName(offered).map((who) => {
    const objective = objectives.find((id) => options.objectives[id].needs === who);
    const seat = (seats ?? []).findIndex((seat) => seat.includes(who));
    const notes = [
      objective && t("home-needed-for", { objective }),
      seat >= 0 && who !== leaving && t("home-swaps", { number: seat + 1 }),
    ];
    const props = { class: "pick", "aria-current": who === leaving, onclick: () => pick(who) };
    const control = h("button", props, name(who));
    return card(form, who, {
      emblem: who,
      portrait: picture(who, "character"),
      note: notes.filter(Boolean).join(" ") || null,
      control,
    });
  });
  const dialog = openDialog(
    { title: t("home-choose-character"), class: "wide sheet" },
    h("ul", { class: "sheet-body pick-cards" }, cards),
  );
}

/** @param {string[]} ids */
function byName(ids) {
  const { compare } = new Intl.Collator(language(), { ignorePunctuation: true });
  return ids.toSorted((a, b) => compare(name(a), name(b)));
}
