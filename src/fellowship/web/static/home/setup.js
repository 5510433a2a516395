// The dialog that sets a new game up.

import { icon } from "../art/icons.js";
import { go, keepNote, keptNote } from "../lib/address.js";
import { api, createGame } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { linkField, oneAtATime } from "../lib/forms.js";
import { language, name, t } from "../lib/words.js";
import { asLink, asRequest, asSetup, fromLink, slips } from "./choice.js";
import { FIELDS } from "./fields.js";
import { Form } from "./form.js";
import { Meter } from "./hardness.js";
import { cardText, pickObjectives } from "./pickers.js";

const SEEDS = 1_000_000;

/** @import {NewGame} from "payloads" */

/**
 * @typedef {object} Purpose What sets the form apart when its game is not played on the screen.
 * @property {string} title
 * @property {string} start the main button's label
 * @property {typeof FIELDS} fields
 * @property {boolean} [underWay] the game has begun on a real table, so nothing is left to deal
 * @property {(request: NewGame) => Promise<unknown>} begin gives `false` if the choice is to be kept
 */

/**
 * Each use of the form keeps a choice of its own.
 * @param {Purpose} [purpose]
 */
const useOf = (purpose) => (purpose?.underWay ? "under-way" : purpose ? "table" : "screen");

/**
 * Whether the page was reloaded with this form open.
 * @param {Purpose} [purpose]
 */
export const wasOpen = (purpose) => keptNote()?.setup === useOf(purpose);

/**
 * @param {URLSearchParams} query a shared set-up, or nothing
 * @param {Purpose} [purpose]
 */
export async function openSetup(query, purpose) {
  const [options, { cards }] = await Promise.all([
    api("GET", "/api/setup"),
    api("GET", `/api/box/${language()}`),
  ]);
  const { choice: first, strange } = fromLink(query, options);
  const [which, underWay] = [useOf(purpose), Boolean(purpose?.underWay)];
  first.ownCharacters ||= underWay;
  const key = `fellowship.setup.${which}?${query}`;
  const form = await Form.open({ options, cards, underWay, key }, first);
  const dialog = openDialog(
    { title: purpose?.title ?? t("home-new-game"), class: "wide sheet" },
    strange.length > 0 &&
      h(
        "p",
        { class: "error-text" },
        t("home-link-strange", { words: strange.join(", ").slice(0, 200) }),
      ),
    sheet(form, purpose),
  );
  // Left to itself the focus goes to the first of the numbers, chosen or not.
  /** @type {HTMLElement | null} */ (dialog.querySelector("input:checked"))?.focus();
  keepNote({ setup: which });
  dialog.addEventListener("close", () => keepNote(null));
}

/**
 * @param {Form} form
 * @param {Purpose} [purpose]
 */
function sheet(form, purpose) {
  const fields = h("div", { class: "setup-fields" });
  const meter = new Meter(form);
  const aside = h("div", { class: "setup-aside" }, objectives(form), meter.element);
  const trouble = h("ul", { class: "setup-faults", "aria-live": "polite" });
  const start = h("button", { class: "button large primary" });
  const sharing = { class: "button", type: "button", onclick: oneAtATime(() => share(form)) };
  const foot = [trouble, !purpose && h("button", sharing, icon("link"), t("home-share")), start];

  form.onchange = () =>
    fill(
      fields,
      (purpose?.fields ?? FIELDS).map((field) => field(form)),
    );
  form.onnews = () => {
    const { choice, preview, settled } = form;
    const faults = [!form.trouble && preview.fault, ...slips(choice)].filter(Boolean);
    const said = [form.trouble, ...faults].filter(Boolean);
    fill(
      trouble,
      said.map((fault) => h("li", null, icon("warning"), fault)),
    );
    start.disabled = faults.length > 0;
    start.textContent = purpose?.start ?? t(choice.online ? "home-open-lobby" : "home-start");
    fields.ariaBusy = String(!settled);
    meter.update();
  };
  form.onchange();
  form.onnews();
  return h(
    "form",
    { class: "setup", onsubmit: oneAtATime(() => begin(form, purpose)) },
    h("div", { class: "sheet-body" }, fields, aside),
    h("div", { class: "sheet-foot" }, foot),
  );
}

/**
 * @param {Form} form
 * @param {Purpose} [purpose]
 */
async function begin(form, purpose) {
  await form.settle();
  if (!form.settled || form.preview.fault) return;
  const request = asRequest(form.choice, form.preview);
  const state = keptNote();
  keepNote(null); // coming back from the game is no reload
  try {
    if ((await (purpose?.begin ?? play)(request)) !== false) form.forget();
  } catch (error) {
    keepNote(state);
    throw error;
  }
}

/** @param {{online: boolean}} request */
async function play(request) {
  go(`/${request.online ? "join" : "game"}/${await createGame(request)}`);
}

/**
 * The objectives of the game to come, each of which opens to show its card.
 * @param {Form} form
 */
function objectives(form) {
  const { choice, options } = form;
  const edit = { class: "button", type: "button", "data-key": "objectives" };
  return form.live(h("section", { class: "setup-objectives" }), ({ objectives, drawn: count }) => [
    h("h3", { class: "eyebrow" }, t("home-objectives")),
    objectives.map((id) =>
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
    choice.ownObjectives &&
      h(
        "button",
        { ...edit, onclick: () => pickObjectives(form) },
        icon("edit"),
        t("home-choose-objectives"),
      ),
    count > 0 &&
      h("p", { class: "setup-unknown" }, icon("dice"), t("home-drawn-objectives", { count })),
  ]);
}

/** @param {Form} form */
async function share(form) {
  // Without a seed, friends would get the same set-up but another deal.
  const seed = form.choice.seed || String(Math.floor(Math.random() * SEEDS));
  form.change({ seed });
  await form.settle();
  if (!form.settled) return;
  openDialog(
    { title: t("home-share") },
    h("p", null, t("home-share-what", { seed })),
    linkField(t("home-share"), asLink({ ...asSetup(form.choice, form.preview), seed })),
  );
}
