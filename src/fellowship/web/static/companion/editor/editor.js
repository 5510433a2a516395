// The position editor: it corrects anything, or joins a game that is under way.

import { icon } from "../../art/icons.js";
import { GameBoard } from "../../board/board.js";
import { ApiError, api } from "../../lib/api.js";
import { confirmFirst, openDialog } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { chip, oneAtATime } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { asPosition } from "./draft.js";
import { SECTIONS } from "./sections.js";

/** @import {Pick} from "../../board/types.js" */
/** @import {Box} from "payloads" */
/** @import {Draft} from "../position.js" */
/** @import {Kept, Work} from "./kept.js" */

/**
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {string[]} names By seat.
 * @property {Box} box
 * @property {{pieces: Record<string, number>, marks: Record<string, string[]>,
 *   difficulties: string[]}} bounds How many of each piece the box has, and what each
 *   objective's card can hold.
 * @property {string} section
 * @property {string} place The location whose pieces are shown.
 * @property {string | null} adding The heap of cards whose picker is open.
 * @property {(place: string) => void} goTo
 * @property {(edit: () => unknown) => void} type Make an edit from a text field, which stays put.
 * @property {(edit: () => unknown) => void} change Make an edit, and draw the form again.
 */

/**
 * @template {Work} T
 * @typedef {object} Task What the editor is opened for.
 * @property {string} title
 * @property {Box} box
 * @property {string[]} names As typed, by seat.
 * @property {Kept<T>} kept
 * @property {T} work
 * @property {(position: Draft) => Promise<string[]>} faults
 * @property {(position: Draft) => Promise<boolean>} use Answers whether it was used.
 */

const CHECK_AFTER_MS = 300;

/** @type {<T extends Work>(task: Task<T>) => Promise<void>} */
export async function openEditor(task) {
  const bounds = await api("GET", "/api/companion/bounds");
  if (!document.querySelector("dialog.editor")) edit(task, bounds);
}

/**
 * The server's word on the draft, which follows the edits.
 * @param {Draft} draft
 * @param {Task<Work>["faults"]} ask
 */
function faultList(draft, ask) {
  const element = h("ul", {
    class: "editor-faults error-text",
    "aria-live": "polite",
    tabindex: -1,
  });
  let timer = 0;
  let asked = 0;
  async function check() {
    clearTimeout(timer);
    const number = ++asked;
    const faults = await ask(asPosition(draft));
    if (number === asked)
      fill(
        element,
        faults.map((fault) => h("li", null, icon("warning"), fault)),
      );
    return faults;
  }
  /** @param {unknown} error A failed request is told when the position is used. */
  const overlook = (error) => {
    if (!(error instanceof ApiError)) throw error;
  };
  function checkSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => element.isConnected && check().catch(overlook), CHECK_AFTER_MS);
  }
  return { element, check, checkSoon };
}

/** @type {<T extends Work>(task: Task<T>, bounds: Form["bounds"]) => void} */
function edit({ title, box, names, kept, work, faults: ask, use }, bounds) {
  const { draft } = work;
  const board = new GameBoard();
  const tabs = h("div", {
    class: "chips editor-tabs",
    role: "radiogroup",
    "aria-label": t("companion-sections"),
  });
  const fields = h("div", { class: "editor-fields" });
  const faults = faultList(draft, ask);

  /** @type {Form} */
  const form = {
    draft,
    names: draft.players.map((_, seat) => names[seat] || t("form-player", { number: seat + 1 })),
    box,
    bounds,
    section: work.section ?? "map",
    place: work.place ?? draft.characters.frodo_sam,
    adding: null,
    goTo(place) {
      Object.assign(form, { place, section: "map" });
      board.reveal(place);
    },
    type(edit) {
      const before = JSON.stringify(draft);
      edit();
      if (JSON.stringify(draft) !== before) {
        work.changed = true;
        faults.checkSoon();
      }
      kept.write(Object.assign(work, { open: true, section: form.section, place: form.place }));
    },
    change(edit) {
      const { section } = form;
      form.type(edit);
      dialog.dataset.section = form.section;
      const sections = Object.keys(SECTIONS).filter((id) => id !== "decks" || !draft.dealing);
      fill(tabs, sections.map(tab));
      fill(fields, SECTIONS[form.section](form));
      if (section !== form.section) fields.scrollTop = 0;
      board.show(structuredClone(draft));
      board.mark({ locations: { [form.place]: { kind: "selected" } } });
    },
  };
  /** @param {string} section */
  const tab = (section) =>
    chip(
      { name: "section", value: section, checked: section === form.section },
      () => form.change(() => Object.assign(form, { section })),
      t(`companion-section-${section}`),
    );
  const finish = () => {
    kept.forget();
    dialog.close("finished");
  };
  const cancel = async () => {
    const question = {
      title: t("companion-give-up"),
      yes: t("companion-give-up.yes"),
      no: t("companion-give-up.no"),
      danger: true,
    };
    if (!work.changed || (await confirmFirst(question))) finish();
  };
  const save = oneAtATime(async () => {
    if ((await faults.check()).length) faults.element.focus();
    else if (await use(asPosition(draft))) finish();
  });
  const dialog = openDialog(
    { title, class: "wide editor" },
    h("div", { class: "editor-body" }, tabs, board, fields),
    h(
      "div",
      { class: "editor-foot" },
      faults.element,
      h(
        "button",
        { class: "button", "data-key": "cancel", onclick: cancel },
        t("companion-cancel"),
      ),
      h(
        "button",
        { class: "button primary", "data-key": "save", onclick: save },
        t("companion-save"),
      ),
    ),
  );
  // Escape or a tap outside may be a slip, and loses nothing.
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "finished") return;
    if (work.changed) kept.write({ ...work, open: false });
    else kept.forget();
  });
  board.ariaLabel = t("companion-editor-map");
  board.setup(box, name);
  board.addEventListener("board-pick", (event) =>
    form.change(() => form.goTo(placeOf(/** @type {CustomEvent} */ (event).detail, form))),
  );
  form.change(() => board.reveal(form.place));
  if (work.changed) faults.checkSoon();
}

/**
 * The location that a tap on the map means. Any of a region's will show its Nazgûl and the Eye.
 * @type {(pick: Pick, form: Form) => string}
 */
function placeOf({ kind, id }, { draft, box, place }) {
  const { locations } = box.board;
  if (kind === "character") return draft.characters[id];
  if (kind === "location") return id;
  return [place, ...Object.keys(locations)].find((at) => locations[at].region === id) ?? place;
}
