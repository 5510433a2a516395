// Slow play: setting a table to it, and going on without someone who has gone for good.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { attempt, chip, chipRow, oneAtATime } from "../lib/forms.js";
import { ago } from "../lib/time.js";
import { language, seatName, t } from "../lib/words.js";
import { memberOf } from "./seats.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {RequestShown, State, TableShown} from "payloads" */

/**
 * The host chooses; the others are told.
 * @param {Connection} connection
 * @param {State} state
 */
export function tempo(connection, { table, you }) {
  const note = h("p", { class: "soft" }, t(`online-tempo.${table.slow ? "slow" : "live"}-what`));
  if (!you.host) return table.slow && note;
  const chips = [false, true].map((slow) =>
    chip(
      { name: "slow", value: String(slow), checked: slow === table.slow },
      () => attempt(() => connection.send("PUT", "/tempo", { slow })),
      t(`online-tempo.${slow ? "slow" : "live"}`),
    ),
  );
  const row = chipRow(t("online-tempo"), chips);
  row.append(note);
  return row;
}

/**
 * When each of these seats' players was last at the table, unless they are now.
 * @param {TableShown} table
 * @param {number[]} seats
 */
export function lastHere(table, seats) {
  const members = new Set(seats.flatMap((seat) => memberOf(table, table.seats[seat].member) ?? []));
  return [...members]
    .filter(({ present }) => !present)
    .map(({ name, looked }) =>
      looked ? t("online-last-here", { name, when: ago(looked) }) : t("online-is-away", { name }),
    )
    .map((text) => h("p", { class: "soft" }, text));
}

/**
 * Leads to whatever the server would allow; nothing, if that is nothing.
 * @param {Connection} connection
 * @param {State} state
 * @param {number[]} seats that are waited for
 */
export function goOnWithoutButton(connection, state, seats) {
  const { table } = state;
  const absent = seats.filter((n) => memberOf(table, table.seats[n].member)?.present === false);
  const ways = waysOn(connection, state, absent);
  function open() {
    const choices = ways.map(({ key, label, what, take }) => {
      const onclick = oneAtATime(() => take().then(() => dialog.close()));
      const button = h("button", { class: "button", "data-key": key, onclick }, label);
      const effects = key === "journey" ? table.request?.words[language()].instead : [];
      return h("li", null, button, h("p", { class: "soft" }, [what, ...(effects ?? [])].join(" ")));
    });
    const wait = h("button", { class: "button primary", autofocus: true }, t("online-wait-on"));
    const dialog = openDialog(
      { title: t("online-force") },
      h("div", { class: "people" }, lastHere(table, absent), h("ul", { class: "ways" }, choices)),
      h("form", { method: "dialog", class: "dialog-actions" }, wait),
    );
    // Whoever was waited for may come back while this is being read.
    const overtaken = new AbortController();
    const waitsFor = (/** @type {State | null} */ now) =>
      JSON.stringify([
        now?.version,
        now?.table.request?.id,
        now?.table.members.map((m) => m.present),
      ]);
    const close = () => waitsFor(connection.state) !== waitsFor(state) && dialog.close();
    connection.addEventListener("state", close, { signal: overtaken.signal });
    dialog.addEventListener("close", () => overtaken.abort());
  }
  const props = { class: "button quiet", "data-key": "go-on-without", onclick: open };
  return ways.length > 0 && h("button", props, `${t("online-force")}…`);
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {number[]} seats
 * @returns {{key: string, label: string, what: string, take: () => Promise<unknown>}[]}
 */
function waysOn(connection, { table, you }, seats) {
  /** @type {(key: string, take: () => Promise<unknown>, name?: string) => ReturnType<typeof waysOn>[0]} */
  const way = (key, take, name) => ({
    key,
    label: t(`online-without-${key}`, { name }),
    what: t(`online-without-${key}.what`),
    take,
  });
  const { request } = table;
  const force = () => connection.send("POST", `/requests/${request?.id}/force`);
  const once = request && you.may_force ? [way(forced(request, you.member), force)] : [];
  const forGood = seats
    .filter((seat) => you.may.free.includes(seat))
    .flatMap((seat) => [
      way("computer", () => connection.send("PUT", `/computers/${seat}`), seatName(table, seat)),
      way("free", () => connection.send("DELETE", `/seats/${seat}`), seatName(table, seat)),
    ]);
  return [...once, ...forGood];
}

/**
 * What becomes of a request that this member no longer waits for.
 * @param {RequestShown} request
 * @param {number} member
 */
function forced({ kind, by, can_leave_behind }, member) {
  if (kind === "wait") return "pass";
  return by === member && can_leave_behind ? "journey" : "drop";
}
