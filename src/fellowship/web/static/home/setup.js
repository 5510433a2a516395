// The dialog that sets a new game up.

import { icon } from "../art/icons.js";
import { api, createGame } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { linkField, oneAtATime } from "../lib/forms.js";
import { language, name, t } from "../lib/words.js";
import { asLink, asRequest, faults, fixedObjectives, fromLink } from "./choice.js";
import { FIELDS } from "./fields.js";
import { hardness } from "./hardness.js";
import { cardText, pickObjectives } from "./pickers.js";

/**
 * @typedef {import("./choice.js").Choice} Choice
 * @typedef {object} Form
 * @property {Choice} choice
 * @property {import("./choice.js").Options} options
 * @property {Record<string, {text: [heading: string, sentences: string][]}>} cards
 * @property {(patch: Partial<Choice>) => void} change alter the choice and draw the form again
 * @property {(patch: Partial<Choice>) => void} type the same from a text field, which stays put
 */

const SEEDS = 1_000_000;

/**
 * @typedef {object} Purpose What sets the form apart when its game is not played on the screen.
 * @property {string} title
 * @property {string} start the main button's label
 * @property {typeof FIELDS} fields
 * @property {(request: object) => Promise<void>} begin
 */

/**
 * @param {URLSearchParams} query a shared set-up, or nothing
 * @param {Purpose} [purpose]
 */
export async function openSetup(query, purpose) {
  const [options, box] = await Promise.all([
    api("GET", "/api/setup"),
    api("GET", `/api/box/${language()}`),
  ]);
  const { choice, strange } = fromLink(query, options);
  const fields = h("div", { class: "setup-fields" });
  const aside = h("div", { class: "setup-aside" });
  const trouble = h("ul", { class: "setup-faults", "aria-live": "polite" });
  const start = h("button", { class: "button large primary" });
  const shareButton = h(
    "button",
    { class: "button", type: "button", hidden: Boolean(purpose) },
    icon("link"),
    t("home-share"),
  );

  /** @type {Form} */
  const form = {
    choice,
    options,
    cards: box.cards,
    type(patch) {
      Object.assign(choice, patch);
      const found = faults(choice, options);
      fill(
        trouble,
        found.map((fault) => h("li", null, icon("warning"), fault)),
      );
      start.disabled = found.length > 0;
      start.textContent = purpose?.start ?? t(choice.online ? "home-open-lobby" : "home-start");
    },
    change(patch) {
      form.type(patch);
      fill(
        fields,
        (purpose?.fields ?? FIELDS).map((field) => field(form)),
      );
      fill(aside, objectives(form), hardness(choice, options));
    },
  };
  form.change({});
  shareButton.addEventListener("click", () => share(form));
  const onsubmit = oneAtATime(async () => {
    if (purpose) return purpose.begin(asRequest(choice));
    const id = await createGame(asRequest(choice));
    location.assign(`/${choice.online ? "join" : "game"}/${id}`);
  });
  openDialog(
    { title: purpose?.title ?? t("home-new-game"), class: "wide sheet" },
    strange.length > 0 &&
      h(
        "p",
        { class: "error-text" },
        t("home-link-strange", { words: strange.join(", ").slice(0, 200) }),
      ),
    h(
      "form",
      { class: "setup", onsubmit },
      h("div", { class: "sheet-body" }, fields, aside),
      h("div", { class: "sheet-foot" }, trouble, shareButton, start),
    ),
  );
}

/**
 * The objectives of the game to come, each of which opens to show its card.
 * @param {Form} form
 */
function objectives(form) {
  const { choice, options } = form;
  const fixed = fixedObjectives(choice, options);
  const count = options.difficulties[choice.difficulty].objectives - fixed.length;
  const edit = { class: "button", type: "button", "data-key": "objectives" };
  return h(
    "section",
    { class: "setup-objectives" },
    h("h3", { class: "eyebrow" }, t("home-objectives")),
    fixed.map((id) =>
      h(
        "details",
        { class: "pick-card", name: "objective" },
        h(
          "summary",
          { class: "pick-title" },
          icon(options.objectives[id].needs ?? "objective"),
          name(id),
          icon("next"),
        ),
        cardText(form, id),
      ),
    ),
    choice.objectives
      ? h(
          "button",
          { ...edit, onclick: () => pickObjectives(form) },
          icon("edit"),
          t("home-choose-objectives"),
        )
      : !choice.scenario &&
          h("p", { class: "setup-unknown" }, icon("dice"), t("home-drawn-objectives", { count })),
  );
}

/** @param {Form} form */
function share(form) {
  // Without a seed, friends would get the same set-up but another deal.
  form.change({ seed: form.choice.seed || String(Math.floor(Math.random() * SEEDS)) });
  openDialog(
    { title: t("home-share") },
    h("p", null, t("home-share-what", { seed: form.choice.seed })),
    linkField(t("home-share"), asLink(form.choice)),
  );
}
