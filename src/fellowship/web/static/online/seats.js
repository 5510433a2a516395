// Who sits where, who is connected and who is watching: in the lobby and at the table.

import { icon } from "../art/icons.js";
import { confirmFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { askText, attempt, iconButton, NAME_LENGTH } from "../lib/forms.js";
import { name, seatName, t } from "../lib/words.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */
/** @import {MemberShown, SeatShown, State, TableShown} from "payloads" */

/**
 * @param {TableShown} table
 * @param {number | null} id
 */
export function memberOf(table, id) {
  return table.members.find((member) => member.id === id);
}

/** @param {SeatShown} seat */
export function isFree({ member, computer }) {
  return member === null && !computer;
}

/** @param {string[]} characters */
export function cast(characters) {
  return h(
    "span",
    { class: "chair-cast" },
    characters.map((who) => h("span", null, icon(who), name(who))),
  );
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
export function seating(connection, state) {
  const { table, position } = state;
  const watchers = table.members.filter(
    ({ id }) => !table.seats.some(({ member }) => member === id),
  );
  const chairs = table.seats.map((seat, number) => {
    const member = memberOf(table, seat.member);
    return h(
      "li",
      { class: ["chair", isFree(seat) && "free", state.you.seats.includes(number) && "mine"] },
      h(
        "span",
        { class: "chair-who" },
        isFree(seat) ? t("online-free") : person(seatName(table, number), member, state),
      ),
      cast(position.players[number].characters),
      h(
        "span",
        { class: "chair-actions" },
        seatActions(connection, state, number),
        computerSwitch(connection, state, number),
      ),
    );
  });
  return [
    h("ol", { class: "chairs" }, chairs),
    watchers.length > 0 &&
      h(
        "section",
        { class: "watchers" },
        h("h3", { class: "eyebrow" }, t("online-watching")),
        watchers.map((member) =>
          h(
            "p",
            { class: "chair-who" },
            person(member.name, member, state),
            state.you.host && !member.host && sendAwayButton(connection, member),
          ),
        ),
      ),
  ];
}

/**
 * @param {string} called
 * @param {MemberShown | undefined} member
 * @param {State} state
 */
function person(called, member, { you }) {
  const badge = (/** @type {string} */ key) => h("span", { class: "badge" }, t(key));
  if (!member) return [icon("computer"), h("strong", null, called)];
  const here = {
    class: "presence here",
    role: "img",
    "aria-label": t("online-here"),
    title: t("online-here"),
  };
  return [
    h("span", member.present ? here : { class: "presence" }),
    h("strong", null, called),
    member.id === you.member && badge("online-you"),
    member.host && badge("online-host"),
    !member.present && badge("online-away"),
  ];
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {number} number
 */
function seatActions(connection, { table, you }, number) {
  const seat = table.seats[number];
  const path = /** @type {const} */ (`/seats/${number}`);
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   */
  const button = (label, action) =>
    h("button", { class: "button", "data-key": path, onclick: () => attempt(action) }, t(label));
  const vacate = () => connection.send("DELETE", path);
  if (isFree(seat)) return button("online-take", () => connection.send("PUT", path, {}));
  if (you.seats.includes(number)) {
    const [title, label, yes] = [t("home-rename"), t("online-seat-name"), t("home-save")];
    const rename = () =>
      askText({ title, label, yes, value: seat.name, longest: NAME_LENGTH }, (name) =>
        connection.send("PUT", path, { name }),
      );
    return [
      iconButton("edit", title, rename, { "data-key": `name:${number}` }),
      button("online-leave", vacate),
    ];
  }
  if (you.may.relieve.includes(number))
    return button("online-take", () => connection.send("DELETE", `/computers/${number}`));
  if (seat.computer || !you.may.free.includes(number)) return null;
  return button("online-release", async () => {
    if (await meantToTake(table, number, "online-release", "free")) await vacate();
  });
}

/**
 * A second thought before taking the seat of someone who is here, or is expected back.
 * @param {TableShown} table
 * @param {number} number
 * @param {string} action a message, with its question as `-ask`
 * @param {"free" | "computer"} way
 */
function meantToTake(table, number, action, way) {
  const present = memberOf(table, table.seats[number].member)?.present;
  if (!present && !(table.slow && table.seats[number].member !== null)) return true;
  const called = { name: seatName(table, number) };
  return confirmFirst({
    title: t(present ? `${action}-ask` : `online-without-${way}`, called),
    text: t(`online-without-${way}.what`),
    yes: t(action),
    no: t("online-cancel"),
  });
}

/**
 * Hands the seat to the computer; or, if it has the seat, frees it for a guest.
 * @param {Connection} connection
 * @param {State} state
 * @param {number} number
 */
function computerSwitch(connection, { table, you }, number) {
  const seat = table.seats[number];
  const ours = you.seats.includes(number);
  if (!you.may[seat.computer ? "free" : "hand_over"].includes(number)) return null;
  async function flip() {
    if (seat.computer) return connection.send("DELETE", `/seats/${number}`);
    if (ours || (await meantToTake(table, number, "partner-hand-over", "computer")))
      await connection.send("PUT", `/computers/${number}`);
  }
  const label = t("partner-plays-seat", { number: number + 1 });
  const props = { "data-key": `computer:${number}`, "aria-pressed": Boolean(seat.computer) };
  return iconButton("computer", label, () => attempt(flip), props);
}

/**
 * @param {Connection} connection
 * @param {MemberShown} member
 */
function sendAwayButton(connection, { id, name }) {
  return iconButton("close", t("online-send-away", { name }), () =>
    attempt(() => connection.send("DELETE", `/members/${id}`)),
  );
}
