// The owner's switch that lets the home network in, and shuts it out.

import { here } from "../lib/address.js";
import { api } from "../lib/api.js";
import { confirmFirst, openDialog } from "../lib/dialog.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { chip, chipRow, oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Network} from "payloads" */

addStyles("hosting/hosting.css");

/** @param {() => Promise<unknown>} turned is called after each change */
export async function networkSwitch(turned) {
  const panel = h("div", { class: "hosting network" });
  /**
   * @param {string} label
   * @param {string | false} look
   * @param {() => Promise<Network | false>} ask
   */
  const button = (label, look, ask) => {
    const onclick = oneAtATime(async () => {
      const network = await ask();
      if (!network) return;
      draw(network);
      await turned();
    });
    return h("button", { class: ["button", look], "data-key": "network", onclick }, t(label));
  };
  const say = (/** @type {string} */ words) => h("p", { role: "status" }, words);

  /** @param {Network} network */
  function draw({ address, origin, choices }) {
    const shut = button("hosting-shut-out", false, () => shutOut(origin));
    if (choices.some((choice) => choice.address === address)) {
      const firewall = h("p", { class: "soft" }, t("hosting-firewall"));
      return fill(panel, say(t("hosting-open", { origin })), firewall, shut);
    }
    fill(
      panel,
      say(address ? t("hosting-moved", { address }) : t("hosting-shut")),
      choices[0]
        ? offer(choices, choices[0].address)
        : [
            h("p", { class: "soft" }, t("hosting-no-network")),
            button("hosting-look-again", false, () => api("GET", "/api/network")),
          ],
      address && shut,
    );
  }

  /**
   * @param {Network["choices"]} choices
   * @param {string} chosen
   */
  function offer(choices, chosen) {
    const body = { address: chosen };
    const chips = choices.map(({ address, adapter }) =>
      chip(
        { name: "address", value: address, checked: address === chosen },
        () => Object.assign(body, { address }),
        `${adapter} · ${address}`,
      ),
    );
    return [
      chips.length > 1 && chipRow(t("hosting-which"), ...chips),
      button("hosting-let-in", "primary", () => api("PUT", "/api/network", { body })),
      h("p", { class: "soft" }, t("hosting-means")),
      h("p", { class: "soft" }, t("hosting-trust")),
    ];
  }

  draw(await api("GET", "/api/network"));
  return panel;
}

/** @param {string | null} origin at which the network comes in */
async function shutOut(origin) {
  const sure = await confirmFirst({
    title: t("hosting-shut-out-ask"),
    text: [
      t("hosting-shut-out-means"),
      here().origin === origin && ` ${t("hosting-shut-out-self")}`,
    ],
    yes: t("hosting-shut-out-yes"),
    no: t("online-cancel"),
    danger: true,
  });
  return sure && api("DELETE", "/api/network");
}

/**
 * The home page's entry for the switch, if this is the owner and the host has one.
 * @param {() => Promise<unknown>} turned
 */
export async function networkEntries(turned) {
  const { owner, gate, shared } = await api("GET", "/api/server");
  const open = async () => openDialog({ title: t("hosting-network") }, await networkSwitch(turned));
  const label = shared ? "hosting-network-in" : "hosting-network";
  return owner && gate ? [{ icon: "link", label, open }] : [];
}
