// The people at the table, with this player's own settings.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { group } from "../lib/forms.js";
import { language, onLanguage, t } from "../lib/words.js";
import { invitation, moveToAnotherDevice } from "./invite.js";
import { noticeSettings } from "./notice.js";
import { memberOf, seating } from "./seats.js";
import { tempo } from "./slow.js";
import { standingButton } from "./standing.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */

/**
 * Shows a dot for each seat whose player is connected, and opens the list of people.
 * @param {Connection} connection
 */
export function peopleButton(connection) {
  const panel = peoplePanel(connection);
  const onclick = () => openDialog({ title: t("online-table") }, panel);
  const button = h("button", { class: "icon-button people-button", onclick });
  function draw() {
    const table = connection.state?.table;
    if (!table) return;
    const present = table.seats.map(({ member, computer }) =>
      Boolean(computer || memberOf(table, member)?.present),
    );
    button.title = button.ariaLabel = t("online-connected", {
      count: present.filter(Boolean).length,
      seats: present.length,
    });
    fill(
      button,
      icon("person"),
      h(
        "span",
        null,
        present.map((here) => h("i", { class: ["presence", here && "here"] })),
      ),
    );
  }
  connection.on("state", draw);
  onLanguage(draw);
  draw();
  return button;
}

/** @param {Connection} connection */
function peoplePanel(connection) {
  const panel = h("div", { class: "people" });
  let drawn = "";
  function draw() {
    const { state } = connection;
    if (!state) return;
    // Most changes are moves, which must not disturb someone in the middle of a click here.
    const { seats, members, slow } = state.table;
    const who = members.map(({ id, name, present }) => [id, name, present]);
    const showing = JSON.stringify([seats, who, slow, state.you.seats, state.you.may, language()]);
    if (showing === drawn) return;
    drawn = showing;
    const invite = () =>
      openDialog({ title: t("online-invite") }, invitation(connection, state.you.host));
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
        state.you.seats.length > 0 && standingButton(connection),
      ),
      tempo(connection, state),
      state.you.seats.length > 0 && group(t("online-notice"), noticeSettings()),
    );
  }
  connection.on("state", draw);
  onLanguage(draw);
  draw();
  return panel;
}
