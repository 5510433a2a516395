// Members wait here, changing seats and talking, until the host starts the game.

import { goInstead } from "../lib/address.js";
import { Connection } from "../lib/connection.js";
import { fill, find, h } from "../lib/dom.js";
import { attempt, oneAtATime } from "../lib/forms.js";
import { onLanguage, t } from "../lib/words.js";
import { touchBanner } from "../online/banner.js";
import { chatPanel } from "../online/chat.js";
import { invitation, moveToAnotherDevice } from "../online/invite.js";
import { isFree, seating } from "../online/seats.js";
import { tempo } from "../online/slow.js";
import { standingButton } from "../online/standing.js";
import { heading } from "./heading.js";

/** @import {State} from "payloads" */

/** @param {string} why a message */
export function showTrouble(why) {
  const draw = () =>
    fill(
      find("main"),
      h(
        "div",
        { class: "panel door", role: "alert" },
        h("h1", null, t("online-no-way-in")),
        h("p", null, t(why)),
      ),
    );
  onLanguage(draw);
  draw();
}

/**
 * @param {string} id
 * @param {{straightIn: boolean}} options whether to pass through if the game is under way
 */
export function showRoom(id, { straightIn }) {
  const connection = new Connection(id, null);
  connection.on("status", (status) => {
    if (status === "denied") showTrouble("online-bad-link");
    if (status === "gone") showTrouble("online-gone");
    if (status === "damaged") showTrouble("server-damaged-what");
  });
  connection.on("state", ({ state, previous }) => {
    const hasBegun = state.table.started && (previous ? !previous.table.started : straightIn);
    if (hasBegun || !state.table.online) goInstead(`/game/${id}`);
    else if (!previous) attempt(() => furnish(connection, state.you.host));
  });
  document.body.append(touchBanner(connection));
  connection.open();
}

/**
 * @param {Connection} connection
 * @param {boolean} host
 */
async function furnish(connection, host) {
  const summary = await connection.send("GET", "/summary");
  const seats = h("div", { class: "people" });
  const chat = chatPanel(connection);
  const drawSeats = () => {
    const { state } = connection;
    if (state)
      fill(seats, seating(connection, state), tempo(connection, state), wayOn(connection, state));
  };
  const draw = () => {
    drawSeats();
    fill(
      find("main"),
      h(
        "div",
        { class: "room" },
        h("section", { class: "panel" }, heading(t("online-lobby"), summary), seats),
        h(
          "section",
          { class: "panel" },
          h("h2", null, t("online-invite")),
          invitation(connection, host),
        ),
        h("section", { class: "panel" }, h("h2", null, t("online-chat")), chat),
      ),
    );
  };
  connection.on("state", drawSeats);
  onLanguage(draw);
  draw();
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function wayOn(connection, { id, table, you }) {
  const count = table.seats.filter(isFree).length;
  const start = oneAtATime(() => connection.send("POST", "/start"));
  const main = { class: "button large primary", "data-key": "start" };
  const move = {
    class: "button",
    "data-key": "handover",
    onclick: () => moveToAnotherDevice(connection),
  };
  const hint = you.host ? t("online-free-seats", { count }) : t("online-host-starts");
  return h(
    "div",
    { class: "way-on" },
    !table.started && h("p", { class: "soft" }, hint),
    table.slow && you.seats.length > 0 && standingButton(connection),
    h("button", move, t("online-handover")),
    table.started
      ? h("a", { ...main, href: `/game/${id}` }, t("online-to-table"))
      : you.host && h("button", { ...main, onclick: start }, t("online-start")),
  );
}
