// Standing answers: what a player says in advance, so that the table need not wait to ask.

import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, chip, chipRow } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {Answers, Preferences, State, You} from "payloads" */

const REPLIES = ["ask", "yes", "no"];
/** @type {You["stop"][]} */
const STOPS = ["always", "danger", "never"];

/** @param {Connection} connection */
export function standingButton(connection) {
  const onclick = () => openStandingAnswers(connection);
  const props = { class: "button", "data-key": "standing", onclick };
  return h("button", props, t("online-standing"));
}

/** @param {Connection} connection */
function openStandingAnswers(connection) {
  const form = h("div", { class: "people standing" });
  /** @param {Preferences} patch */
  const set = async (patch) => {
    await attempt(() => connection.send("PATCH", "/me", patch));
    draw(); // as the server has it, even if it refused
  };
  const draw = () => fill(form, connection.state && questions(connection.state, set));
  draw();
  openDialog({ title: t("online-standing") }, form);
}

/**
 * @param {State} state
 * @param {(patch: Preferences) => unknown} set
 */
function questions({ you, position }, set) {
  /** @type {(name: keyof Answers, replies?: string[]) => HTMLElement} */
  const question = (name, replies = REPLIES) =>
    chipRow(
      t(`online-standing.${name}`),
      replies.map((value) =>
        chip(
          { name, value, checked: you.answers[name] === value },
          () => set({ answers: { [name]: value } }),
          t(`online-reply.${value}`),
        ),
      ),
    );
  const stops = STOPS.map((stop) =>
    chip(
      { name: "stop", value: stop, checked: you.stop === stop },
      () => set({ stop }),
      t(`page-stop.${stop}`),
    ),
  );
  const passing = h("input", { type: "checkbox", checked: you.passing, "data-key": "passing" });
  passing.addEventListener("change", () => set({ passing: passing.checked }));
  const hasFrodo = you.seats.some((n) => position.players[n].characters.includes("frodo_sam"));
  return [
    h("p", { class: "soft" }, t("online-standing.what")),
    question("characters"),
    hasFrodo && question("frodo"),
    question("cards"),
    question("undo"),
    chipRow(t("page-stop"), stops),
    question("rolls", ["ask", "pass"]),
    h("label", { class: "check" }, passing, t("online-pass-on")),
    h("p", { class: "soft" }, t("online-standing.limits")),
  ];
}
