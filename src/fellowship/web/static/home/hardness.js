// How hard the chosen set-up is, by the computer player's estimate and its measured games.

import { ApiError, api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import {Estimate, Preview} from "payloads" */
/** @import {Form} from "./form.js" */

/** The least chance of winning, in percent, that earns each verdict. */
const VERDICTS = { gentle: 80, fair: 55, hard: 30, dire: 0 };
/** The estimate is too rough to be shown in finer steps of percent. */
const STEP = 5;

export class Meter {
  #form;
  #reading = h("div", { class: "hardness-reading" });
  /** @type {Map<string, Estimate>} by draft */
  #known = new Map();
  #asking = false;
  element = h(
    "section",
    { class: "hardness" },
    h("h3", { class: "eyebrow" }, t("home-hardness")),
    this.#reading,
  );

  /** @param {Form} form */
  constructor(form) {
    this.#form = form;
  }

  /** While a figure is awaited the last one is hidden, but keeps its room. */
  async update() {
    const { draft, settled, preview, trouble } = this.#form;
    const estimate = this.#known.get(draft);
    this.element.hidden = Boolean(trouble || (settled && preview.fault));
    this.element.ariaBusy = String(!estimate);
    if (estimate) return fill(this.#reading, reading(estimate), settled && sameGame(preview));
    if (!settled || preview.fault || this.#asking) return;
    this.#asking = true;
    try {
      this.#known.set(draft, await api("POST", "/api/setup/hardness", { body: JSON.parse(draft) }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (draft === this.#form.draft) return this.#fail(error.message);
    } finally {
      this.#asking = false;
    }
    await this.update();
  }

  /** @param {string} why */
  #fail(why) {
    this.element.ariaBusy = "false";
    fill(this.#reading, h("p", { class: "soft" }, why));
  }
}

/** @param {Estimate} estimate */
function reading({ chance, deals }) {
  const percent = Math.round((chance * 100) / STEP) * STEP;
  const verdict = Object.entries(VERDICTS).find(([, least]) => percent >= least)?.[0];
  const figure = { 0: `<${STEP}%`, 100: `>${100 - STEP}%` }[percent] ?? `≈${percent}%`;
  const guide = h("a", { href: "/how-to-win" }, t("guide-title"));
  return [
    h(
      "p",
      { class: "hardness-verdict" },
      t(`home-hardness-${verdict}`),
      shareBar(chance, t("home-hardness-chance", { figure })),
    ),
    h("p", { class: "soft" }, t("home-hardness-what", { deals }), " ", guide),
  ];
}

/** @param {Preview} preview */
function sameGame({ alike }) {
  return alike.length > 1 && h("p", { class: "soft" }, t("home-hardness-alike", { alike }));
}

/**
 * @param {number} share
 * @param {string} figure
 */
export function shareBar(share, figure) {
  const bar = h("span", { class: "share-bar", style: { "--share": `${share * 100}%` } });
  return h("span", { class: "share" }, bar, figure);
}
