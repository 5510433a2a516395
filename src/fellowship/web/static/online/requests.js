// What the table is waiting for: a pass, a player's consent, or agreement to an undo.

import { icon } from "../art/icons.js";
import { toast } from "../lib/dialog.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { language, onLanguage, seatName, t } from "../lib/words.js";
import { isFree, memberOf } from "./seats.js";
import { goOnWithoutButton, lastHere } from "./slow.js";
import { standingButton } from "./standing.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */
/** @import {Move, RequestShown, State} from "payloads" */
/** @typedef {import("../lib/dom.js").Child} Child */

const AGREE_TO_ALL = /** @type {const} */ ({ characters: "yes", frodo: "yes", cards: "yes" });

/** @param {State} state */
export function isAsked({ table, you }) {
  return Boolean(table.request?.awaited.some((seat) => you.seats.includes(seat)));
}

/** @param {import("../game/screen.js").Screen} screen */
export function install(screen) {
  addStyles("online/online.css");
  const { connection, slots } = screen;
  const strip = h("div", { class: "requests", "aria-live": "polite" });
  const draw = () => fill(strip, connection.state && notice(connection, connection.state));
  slots.abovePrompt.append(strip);
  connection.on("state", draw);
  /** @type {string | undefined} where the held move leads */
  let shown;
  connection.on("state", ({ state }) => {
    const place = isAsked(state) ? heldMove(state)?.fields.location : undefined;
    if (place === shown) return;
    shown = place;
    screen.mark("request", place ? { locations: { [place]: { kind: "focus" } } } : null);
    if (place) screen.board.reveal(place);
  });
  connection.on("refused", ({ kind, member, name, standing }) => {
    if (member === null) toast(t("partner-objects", { name }));
    else if (member !== connection.state?.you.member)
      toast(t(`online-refused-${standing ? "standing" : kind}`, { name }));
  });
  connection.on("lapsed", (request) => {
    const { state } = connection;
    if (state) toast(t("online-lapsed", { name: askerOf(state, request) }));
  });
  onLanguage(draw);
  draw();
}

/**
 * @param {State} state
 * @param {{by: number | null, seat: number | null}} request
 */
function askerOf({ table }, { by, seat }) {
  return seat === null ? memberOf(table, by)?.name : seatName(table, seat);
}

/**
 * @param {string} kind
 * @param {string} heading
 * @param {Child[]} details
 * @param {Child[]} buttons
 */
function card(kind, heading, details, buttons) {
  return h(
    "div",
    { class: ["request", kind] },
    h(
      "div",
      { class: "request-words" },
      icon(kind === "asked" ? "help" : "person"),
      h("div", null, h("strong", null, heading), details),
    ),
    h("div", { class: "request-answers" }, buttons),
  );
}

/** @param {string} text */
const line = (text) => h("p", null, text);

/**
 * @param {string} look
 * @param {string[]} items
 */
const list = (look, items) =>
  items.length > 0 &&
  h(
    "ul",
    { class: look },
    items.map((item) => h("li", null, item)),
  );

/**
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
function button(label, action, primary = false) {
  const props = { class: ["button", primary && "primary"], "data-key": label };
  return h("button", { ...props, onclick: () => attempt(action) }, t(label));
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function notice(connection, state) {
  const { table, you, view, outcome } = state;
  // The computer answers too soon for the wait to be worth showing.
  if (table.request?.awaited.every((seat) => table.seats[seat].computer)) return null;
  if (table.request) return pending(connection, state, table.request);
  const seat = view?.prompt?.seat;
  if (outcome || typeof seat !== "number") return null;
  if (isFree(table.seats[seat])) {
    const take = () => connection.send("PUT", `/seats/${seat}`, {});
    return card(
      "waiting",
      t("online-seat-empty", { number: seat + 1 }),
      [],
      [button("online-take", take, true)],
    );
  }
  if (memberOf(table, table.seats[seat].member)?.present === false && !you.seats.includes(seat))
    return absence(connection, state, seat);
  const kept = table.seats.findIndex((each) => each.computer && each.stands_in_for === you.member);
  if (kept >= 0 && !you.seats.length) {
    const back = () => connection.send("DELETE", `/computers/${kept}`);
    return card("waiting", t("partner-stands-in"), [], [button("partner-take-back", back, true)]);
  }
  return you.seats.length ? null : card("waiting", t("online-spectator"), [], []);
}

/**
 * The game waits for a player who has left. It offers just what the server would allow.
 * @param {Connection} connection
 * @param {State} state
 * @param {number} seat
 */
function absence(connection, state, seat) {
  const { table, you } = state;
  if (table.slow) {
    const whose = t("online-their-move", { name: seatName(table, seat) });
    return card("waiting", whose, lastHere(table, [seat]), meanwhile(connection, state, [seat]));
  }
  const heading = t("online-is-away", { name: seatName(table, seat) });
  if (you.may.free.includes(seat)) {
    return card(
      "waiting",
      heading,
      [line(t("online-away-may"))],
      [
        button("partner-hand-over", () => connection.send("PUT", `/computers/${seat}`), true),
        button("online-release", () => connection.send("DELETE", `/seats/${seat}`)),
      ],
    );
  }
  const host = table.members.find((member) => member.host && member.present);
  const advice = host ? "ask-host" : you.seats.length ? "soon" : "keeps";
  return card("waiting", heading, [line(t(`online-away-${advice}`, { name: host?.name }))], []);
}

/**
 * What there is to do while a slow table waits for these seats.
 * @param {Connection} connection
 * @param {State} state
 * @param {number[]} seats
 */
function meanwhile(connection, state, seats) {
  const { table, you } = state;
  return [
    you.seats.length > 0 && table.request?.by !== you.member && standingButton(connection),
    goOnWithoutButton(connection, state, seats),
  ];
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {RequestShown} request
 */
function pending(connection, state, request) {
  const { table, you } = state;
  const { kind, awaited, forceable } = request;
  const path = /** @type {const} */ (`/requests/${request.id}`);
  const { moves, effects, instead } = request.words[language()];
  const unnamed = request.count - moves.length;
  const wish = t(`online-wants-${kind}`, { name: askerOf(state, request), count: request.count });
  const named = list(
    "request-moves",
    unnamed ? [...moves, t("online-more-moves", { count: unnamed })] : moves,
  );
  const putOff =
    request.put_off !== null &&
    line(t("online-put-off", { name: seatName(table, request.put_off) }));
  const answer = (/** @type {boolean} */ agree) => () =>
    connection.send("POST", `${path}/answer`, { agree });

  if (isAsked(state) && kind === "wait") {
    const passOn = () => connection.send("PATCH", "/me", { passing: true });
    return card(
      "asked",
      t("online-waits-for-you"),
      [line(`${wish} ${moves[0]}.`)],
      [
        button("online-pass", answer(true), true),
        table.slow && !you.passing && button("online-pass-on", passOn),
      ],
    );
  }
  if (isAsked(state)) {
    const always = () =>
      answer(true)().then(() => connection.send("PATCH", "/me", { answers: AGREE_TO_ALL }));
    return card(
      "asked",
      wish,
      [named, list("request-effects", effects), putOff],
      [
        button("online-agree", answer(true), true),
        button("online-refuse", answer(false)),
        kind === "consent" && button("online-always-agree", always),
      ],
    );
  }
  const names = new Intl.ListFormat(language()).format(
    new Set(awaited.map((seat) => seatName(table, seat))),
  );
  const waiting = t(`online-waiting-${kind}`, { names });
  const force = button("online-force", () => connection.send("POST", `${path}/force`), true);
  const withdraw = button("online-withdraw", () => connection.send("DELETE", path));
  const mine = request.by === you.member;
  const own = kind !== "wait" && named;
  const asked = kind === "wait" ? [line(`${wish} ${moves[0]}.`)] : [line(wish), named, putOff];
  if (table.slow) {
    // A move that the table made unasked would be made again at once.
    const withdrawable = mine && (kind !== "wait" || request.move !== you.goes_on);
    return card(
      "waiting",
      waiting,
      [...(mine ? [own] : asked), ...lastHere(table, awaited)],
      [withdrawable && withdraw, ...meanwhile(connection, state, awaited)],
    );
  }
  if (!mine) return card("waiting", waiting, asked, [you.may_force && force]);
  if (kind !== "consent" || !forceable)
    return card("waiting", waiting, [own], [you.may_force && force, withdraw]);
  const without = request.can_leave_behind
    ? instead.length > 0 && [line(t("online-instead")), list("request-effects", instead)]
    : line(t("online-nothing-instead"));
  return card("waiting", waiting, [own, without], [request.can_leave_behind && force, withdraw]);
}

/**
 * @param {State | null} state
 * @returns {Move | undefined}
 */
function heldMove(state) {
  return state?.view?.moves.find(
    (/** @type {Move} */ move) => move.text === state.table.request?.move,
  );
}
