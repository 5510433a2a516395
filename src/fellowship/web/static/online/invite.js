// Links that bring someone, or another device, to the table.

import { svg } from "../art/svg.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, linkField } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */
/** @import {Link} from "payloads" */

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** @param {string[]} rows of "0" and "1" */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = [-QUIET_ZONE, -QUIET_ZONE, side, side].join(" ");
  const props = { class: "qr", viewBox, role: "img", "aria-label": t("online-qr") };
  return svg("svg", props, svg("path", { d: runs.join("") }));
}

/**
 * @param {Link} link
 * @param {string} label
 * @param {string} explanation
 */
function shown({ url, qr, reachable }, label, explanation) {
  return [
    h("p", { class: "soft" }, explanation),
    qrCode(qr),
    linkField(label, url),
    !reachable &&
      h(
        "p",
        { class: "caution" },
        t("online-unreachable"),
        " ",
        h("code", null, "fellowship serve --host 0.0.0.0"),
      ),
  ];
}

/**
 * The invitation, which fills itself in.
 * @param {Connection} connection
 * @param {boolean} host
 */
export function invitation(connection, host) {
  const panel = h("div", { class: "invitation" });
  const load = (/** @type {boolean} */ renew) =>
    attempt(async () => {
      const link = await connection.send("POST", "/invite", { renew });
      const again = { class: "button", "data-key": "renew", onclick: () => load(true) };
      fill(
        panel,
        shown(link, t("online-invite-link"), t(renew ? "online-renewed" : "online-invite-what")),
        host && h("button", again, t("online-renew")),
      );
    });
  load(false);
  return panel;
}

/** @param {Connection} connection */
export function moveToAnotherDevice(connection) {
  return attempt(async () => {
    const link = await connection.send("POST", "/handover");
    openDialog(
      { title: t("online-handover") },
      h(
        "div",
        { class: "invitation" },
        shown(link, t("online-handover-link"), t("online-handover-what")),
      ),
    );
  });
}
