// The settings' part about the computer: which seats it plays, how fast and how well.

import { icon } from "../art/icons.js";
import { PACES } from "../game/pace.js";
import { fill, h } from "../lib/dom.js";
import { attempt, chip, chipRow } from "../lib/forms.js";
import { seatName, t } from "../lib/words.js";

/** @import {Computer} from "payloads" */
/** @import {Connection} from "../lib/connection.js" */

/** @param {Connection} connection */
export function computerSettings(connection) {
  const part = h("div", { class: "computer-settings" });
  /** @param {() => Promise<unknown>} request */
  const change = (request) => attempt(request).then(draw);

  function draw() {
    if (!connection.state) return;
    const { table, you } = connection.state;
    const seats = table.seats.map(({ computer }, seat) =>
      chip(
        {
          type: "checkbox",
          name: "computer",
          value: String(seat),
          checked: Boolean(computer),
        },
        () =>
          change(() =>
            computer
              ? connection.send("DELETE", `/computers/${seat}`)
              : connection.send("PUT", `/computers/${seat}`),
          ),
        icon(computer ? "computer" : "person"),
        seatName(table, seat),
      ),
    );
    const paces = /** @type {Computer["pace"][]} */ (Object.keys(PACES)).map((pace) =>
      chip(
        {
          name: "computer-pace",
          value: pace,
          checked: pace === table.computer?.pace,
        },
        () => change(() => connection.send("PATCH", "/computers", { pace })),
        t(`page-pace.${pace}`),
      ),
    );
    const efforts = [false, true].map((harder) =>
      chip(
        {
          name: "computer-effort",
          value: String(harder),
          checked: harder === table.computer?.harder,
        },
        () => change(() => connection.send("PATCH", "/computers", { harder })),
        t(harder ? "partner-effort.harder" : "partner-effort.usual"),
      ),
    );
    fill(
      part,
      // Online, seats change hands in the list of people.
      !table.online && !table.daily && chipRow(t("partner-seats"), seats),
      table.computer &&
        !you.spectator && [
          chipRow(t("partner-pace"), paces),
          chipRow(t("partner-effort"), efforts),
        ],
    );
  }
  draw();
  return part;
}
