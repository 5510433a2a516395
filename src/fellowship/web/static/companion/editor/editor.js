// The position editor: it corrects anything, or joins a game that is under way.

import { icon } from "../../art/icons.js";
import { GameBoard } from "../../board/board.js";
import { gameApi } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { attempt, chip, oneAtATime } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { isSettingUp } from "../setting-up.js";
import { piecesInUse, settle } from "./draft.js";
import { SECTIONS } from "./sections.js";

/** @import {Pick} from "../../board/types.js" */
/** @import {Screen} from "../../game/screen.js" */
/** @import {Box, Game} from "../../game/types.js" */
/** @import {Draft} from "../position.js" */

/**
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {Game} game As it was when the editor opened.
 * @property {Box} box
 * @property {{pieces: Record<string, number>, marks: Record<string, string[]>}} bounds
 *   How many of each piece the box has, and what each objective's card can hold.
 * @property {string} section
 * @property {string} place The location whose pieces are shown.
 * @property {string | null} adding The heap of cards whose picker is open.
 * @property {(place: string) => void} goTo
 * @property {(edit: () => unknown) => void} change Make an edit, and draw the form again.
 */

/** @type {{version: number, draft: Draft} | null} So that closing the editor by a slip loses nothing. */
let unsaved = null;

/**
 * @param {Screen} screen
 * @param {{joining?: boolean}} [options]
 */
export function openEditor(screen, { joining = false } = {}) {
  return attempt(async () => {
    const bounds = await gameApi(screen.store.state.game.id, "GET", "/bounds");
    if (!document.querySelector("dialog.editor")) edit(screen, bounds, joining);
  });
}

/** @type {(screen: Screen, bounds: Form["bounds"], joining: boolean) => void} */
function edit({ store, connection }, bounds, joining) {
  const { game, box } = store.state;
  if (unsaved?.version !== game.version) {
    unsaved = {
      version: game.version,
      draft: /** @type {Draft} */ (structuredClone(game.position)),
    };
  }
  const { draft } = unsaved;
  if (joining) settle(draft);
  const board = new GameBoard();
  const tabs = h("div", {
    class: "chips editor-tabs",
    role: "radiogroup",
    "aria-label": t("companion-sections"),
  });
  const fields = h("div", { class: "editor-fields" });
  const faults = h("ul", { class: "editor-faults error-text", "aria-live": "polite" });

  /** @type {Form} */
  const form = {
    draft,
    game,
    box,
    bounds,
    section: "map",
    place: draft.characters.frodo_sam,
    adding: null,
    goTo(place) {
      Object.assign(form, { place, section: "map" });
      board.reveal(place);
    },
    change(edit) {
      const { section } = form;
      edit();
      dialog.dataset.section = form.section;
      // Set-up has yet to make the decks.
      const sections = Object.keys(SECTIONS).filter((id) => id !== "decks" || !isSettingUp(draft));
      fill(tabs, sections.map(tab));
      fill(fields, SECTIONS[form.section](form));
      if (section !== form.section) fields.scrollTop = 0;
      fill(
        faults,
        shortages(form).map((fault) => h("li", null, icon("warning"), fault)),
      );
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
  const cancel = () => {
    unsaved = null;
    dialog.close();
  };
  const save = oneAtATime(async () => {
    await connection.send("PUT", "/position", { version: game.version, position: draft });
    dialog.close();
  });
  const dialog = openDialog(
    {
      title: t(joining ? "companion-join" : "companion-edit"),
      class: "wide editor",
    },
    h("div", { class: "editor-body" }, tabs, board, fields),
    h(
      "div",
      { class: "editor-foot" },
      faults,
      h("button", { class: "button", onclick: cancel }, t("companion-cancel")),
      h(
        "button",
        { class: "button primary", "data-key": "save", onclick: save },
        t("companion-save"),
      ),
    ),
  );
  board.ariaLabel = t("companion-editor-map");
  board.setup(box, name);
  board.addEventListener("board-pick", (event) =>
    form.change(() => form.goTo(placeOf(/** @type {CustomEvent} */ (event).detail, form))),
  );
  form.change(() => form.goTo(form.place));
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

/**
 * What the box has too few of, as a warning while pieces are being moved.
 * @param {Form} form
 */
function shortages({ draft, bounds }) {
  return Object.entries(piecesInUse(draft)).flatMap(([piece, used]) => {
    const count = used - bounds.pieces[piece];
    return count > 0 ? t("companion-too-many", { piece, count }) : [];
  });
}
