// Links that bring someone, or another device, to the table.

import { svg } from "../art/svg.js";
import { messagesNote } from "../hosting/messages.js";
import { networkSwitch } from "../hosting/network.js";
import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, linkField, oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */
/** @import {Link, Server} from "payloads" */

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
 * A link, which follows the owner's switch for the home network.
 * @param {Server} server
 * @param {string} label
 * @param {string} explanation
 * @param {() => Promise<Link>} ask
 */
async function linkPanel({ owner, gate }, label, explanation, ask) {
  const network = owner && gate && (await networkSwitch(load));
  const shown = h("div", { class: "invitation" });
  const panel = h("div", { class: "invitation" }, network, shown);
  async function load() {
    const { url, qr, reachable } = await ask();
    fill(
      shown,
      !(reachable || network) && h("p", { class: "caution" }, t("online-unreachable")),
      h("p", { class: "soft" }, explanation),
      reachable && qrCode(qr),
      linkField(label, url),
    );
  }
  await load();
  return panel;
}

/**
 * The invitation, which fills itself in.
 * @param {Connection} connection
 * @param {boolean} host
 */
export function invitation(connection, host) {
  const panel = h("div", { class: "invitation" });
  const ask = (renew = false) => connection.send("POST", "/invite", { renew });
  const renew = oneAtATime(async () => {
    await ask(true);
    await load("online-renewed");
  });
  async function load(/** @type {string} */ explanation) {
    const server = await api("GET", "/api/server");
    fill(
      panel,
      await linkPanel(server, t("online-invite-link"), t(explanation), ask),
      host &&
        h("button", { class: "button", "data-key": "renew", onclick: renew }, t("online-renew")),
      server.herald && (await messagesNote(connection.id, server.owner)),
    );
  }
  attempt(() => load("online-invite-what"));
  return panel;
}

/** @param {Connection} connection */
export function moveToAnotherDevice(connection) {
  return attempt(async () => {
    const server = await api("GET", "/api/server");
    const ask = () => connection.send("POST", "/handover");
    const panel = await linkPanel(
      server,
      t("online-handover-link"),
      t("online-handover-what"),
      ask,
    );
    openDialog({ title: t("online-handover") }, panel);
  });
}
