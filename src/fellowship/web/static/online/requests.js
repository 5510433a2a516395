// What the table is waiting for: a pass, a player's consent, or agreement to an undo.

import { icon } from "../art/icons.js";
import { isPlayer } from "../lib/connection.js";
import { toast } from "../lib/dialog.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { language, name, onLanguage, seatName, t } from "../lib/words.js";
import { isFree, memberOf } from "./seats.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */
/** @typedef {import("../lib/connection.js").State} State */
/** @typedef {import("../lib/connection.js").Request} Request */
/** @typedef {import("../game/types.js").Move} Move */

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
  connection.on("refused", ({ kind, member, name }) => {
    if (member === null) toast(t("partner-objects", { name }));
    else if (member !== connection.state?.you.member) toast(t(`online-refused-${kind}`, { name }));
  });
  onLanguage(draw);
  draw();
}

/**
 * @param {string} kind
 * @param {string[]} sentences
 * @param {(HTMLElement | false)[]} buttons
 */
function card(kind, sentences, buttons) {
  const [first, ...rest] = sentences;
  return h(
    "div",
    { class: ["request", kind] },
    h(
      "p",
      null,
      icon(kind === "asked" ? "help" : "person"),
      h("span", null, h("strong", null, first), " ", rest.join(" ")),
    ),
    h("div", { class: "request-answers" }, buttons),
  );
}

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
      [t("online-seat-empty", { number: seat + 1 })],
      [button("online-take", take, true)],
    );
  }
  if (memberOf(table, table.seats[seat].member)?.present === false && !you.seats.includes(seat)) {
    return card(
      "waiting",
      [t("online-is-away", { name: seatName(table, seat) }), t("online-is-away-what")],
      [],
    );
  }
  const kept = table.seats.findIndex((each) => each.computer && each.stands_in_for === you.member);
  if (kept >= 0 && !you.seats.length) {
    const back = () => connection.send("DELETE", `/computers/${kept}`);
    return card("waiting", [t("partner-stands-in")], [button("partner-take-back", back, true)]);
  }
  return you.seats.length ? null : card("waiting", [t("online-spectator")], []);
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {Request} request
 */
function pending(connection, state, request) {
  const { table, you } = state;
  const { kind, awaited, forceable } = request;
  const path = `/requests/${request.id}`;
  const asker =
    request.seat === null ? memberOf(table, request.by)?.name : seatName(table, request.seat);
  const wish = [
    t(`online-wants-${kind}`, { name: asker, steps: request.steps }),
    wanted(state, request),
  ];
  const answer = (/** @type {boolean} */ agree) => () =>
    connection.send("POST", `${path}/answer`, { agree });

  if (isAsked(state) && kind === "wait") {
    return card(
      "asked",
      [t("online-waits-for-you"), ...wish],
      [button("online-pass", answer(true), true)],
    );
  }
  if (isAsked(state)) {
    const always = () =>
      answer(true)().then(() => connection.send("PATCH", "/me", { agrees: true }));
    return card("asked", wish, [
      button("online-agree", answer(true), true),
      button("online-refuse", answer(false)),
      kind === "consent" && button("online-always-agree", always),
    ]);
  }
  const names = new Intl.ListFormat(language()).format(
    new Set(awaited.map((seat) => seatName(table, seat))),
  );
  const waiting = t(`online-waiting-${kind}`, { names });
  const force =
    forceable && button("online-force", () => connection.send("POST", `${path}/force`), true);
  const withdraw = button("online-withdraw", () => connection.send("DELETE", path));
  if (request.by === you.member) return card("waiting", [waiting], [force, withdraw]);
  return card("waiting", [waiting, ...wish], [request.by === null && isPlayer(you) && force]);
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

/**
 * The held move, in words.
 * @param {State} state
 * @param {Request} request
 */
function wanted(state, request) {
  const move = heldMove(state);
  if (!move) return "";
  const label = move.by ? `${name(move.by)}: ${move.label}` : move.label;
  // A journey is held as several moves, and only the later ones say who is to come along.
  const named = request.moves.slice(1).flatMap((text) => text.split(" "));
  const who = request.awaited
    .flatMap((seat) => state.position.players[seat].characters)
    .filter((id) => named.includes(id));
  return `${who.length ? t("online-taking-along", { move: label, who }) : label}.`;
}
