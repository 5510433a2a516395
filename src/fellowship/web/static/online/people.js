// The tab of the people at the table, with this player's own settings.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, group } from "../lib/forms.js";
import { onLanguage, t } from "../lib/words.js";
import { invitation, moveToAnotherDevice } from "./invite.js";
import { listen } from "./listen.js";
import { noticeSettings } from "./notice.js";
import { seating } from "./seats.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */


/** @param {Connection} connection */
export function peoplePanel(connection) {
  const panel = h("div", { class: "people" });
  let drawn = "";
  function draw() {
    const { state } = connection;
    if (!state) return;
    // Most changes are moves, which must not disturb someone in the middle of a click here.
    const showing = JSON.stringify([
      state.table.seats,
      state.table.members,
      state.you,
      t("online-table"),
    ]);
    if (showing === drawn) return;
    drawn = showing;
    const invite = () =>
      openDialog(
        { title: t("online-invite"), close: t("home-close") },
        invitation(connection, state.you.host),
      );
    fill(
      panel,
      seating(connection, state),
      h(
        "div",
        { class: "chips" },
        h(
          "button",
          { class: "button", "data-key": "invite", onclick: invite },
          icon("link"),
          t("online-invite"),
        ),
        h(
          "button",
          {
            class: "button",
            "data-key": "handover",
            onclick: () => moveToAnotherDevice(connection),
          },
          t("online-handover"),
        ),
      ),
      state.you.seats.length > 0 && settings(connection, state.you),
    );
  }
  listen(connection, "state", draw);
  onLanguage(draw);
  draw();
  return panel;
}

/**
 * @param {Connection} connection
 * @param {import("../lib/connection.js").You} you
 */
function settings(connection, you) {
  const set = (/** @type {object} */ patch) =>
    attempt(() => connection.send("PATCH", "/me", patch));
  const agrees = h("input", { type: "checkbox", checked: you.agrees, "data-key": "agrees" });
  agrees.addEventListener("change", () => set({ agrees: agrees.checked }));
  return [
    h("label", { class: "check" }, agrees, t("online-agrees")),
    group(t("online-notice"), noticeSettings()),
  ];
}
