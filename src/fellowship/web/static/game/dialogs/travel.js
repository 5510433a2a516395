// One dialog for a whole journey: its route, companions, troops, concealment and payment.
// The server turns each set of wishes into moves, so nothing here knows what a journey allows.

import { icon } from "../../art/icons.js";
import { ApiError, gameApi } from "../../lib/api.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { chip, chipRow } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { guardsLastAction } from "../choices.js";
import { emblem, symbols } from "../parts/bits.js";
import { cardIcon } from "../parts/cards.js";
import { turns } from "../parts/chronicle.js";
import { oddsTable } from "../parts/odds.js";
import { counted } from "../replay.js";
import { secondThought } from "./second-thought.js";

/** @import {Screen} from "../screen.js" */
/** @import {Odds} from "../types.js" */

/**
 * @typedef {object} Wishes
 * @property {number} route
 * @property {string[]} companions
 * @property {Record<string, number>} troops
 * @property {string[]} risked
 * @property {string[]} spend
 */

/** @typedef {{to: string, odds: Odds | null, can_sneak: boolean, sneaks: boolean}} Leg */

/**
 * @typedef {object} Plan
 * @property {{places: string[], toll: string[]}[]} routes
 * @property {number} route
 * @property {string[]} companions Who could come along.
 * @property {Record<string, number>} troops
 * @property {Leg[]} legs
 * @property {{options: {text: string, id: string}[], chosen: string}[]} payments
 * @property {string[]} spent
 * @property {string[]} moves
 * @property {boolean} loses
 * @property {boolean} seals
 * @property {boolean} plain There is nothing to choose or to weigh.
 */

/** @type {(list: string[], item: string) => string[]} */
const toggled = (list, item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

class Journey {
  #form = h("form", { class: "journey" });
  /** @type {Promise<Plan | null>} */
  #asked = Promise.resolve(null);
  /** @type {Wishes} */
  #wishes;
  #screen;
  #who;
  #destination;

  /**
   * A party that has just travelled together is taken to go on together.
   * @param {Screen} screen
   * @param {string} character
   * @param {string} destination
   */
  constructor(screen, character, destination) {
    this.#screen = screen;
    this.#who = character;
    this.#destination = destination;
    const last = turns(screen.store.state.log)
      .at(-1)
      ?.findLast((event) => event.kind === "travelled" && event.characters.includes(character));
    this.#wishes = {
      route: 0,
      companions: last?.characters.filter((/** @type {string} */ id) => id !== character) ?? [],
      troops: counted(last?.troops ?? []),
      risked: [],
      spend: [],
    };
  }

  async begin() {
    const screen = this.#screen;
    const { version } = screen.store.state.game;
    const plan = await this.#wish({});
    if (!plan || screen.store.state.game.version !== version) return;
    if (document.querySelector("dialog[open]")) return;
    const title = t("page-journey", { character: this.#who, place: this.#destination });
    if (plan.plain) return screen.playIfMeant(plan.moves, { seals: plan.seals, label: title });
    const dialog = openDialog({ title, class: "travel" }, this.#form);
    this.#form.querySelector(".primary")?.closest("button")?.focus();
    this.#trace(plan);
    const stop = screen.store.subscribe(({ game }) => game.version === version || dialog.close());
    dialog.addEventListener("close", () => {
      stop();
      screen.mark("journey", null);
    });
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const final = await this.#asked;
      if (!final || (final.loses && !(await secondThought("loss", title))) || !dialog.open) return;
      dialog.close();
      screen.play(final.moves);
    });
  }

  /** @param {Partial<Wishes>} change */
  async #wish(change) {
    this.#wishes = { ...this.#wishes, ...change };
    const body = { character: this.#who, destination: this.#destination, ...this.#wishes };
    const asked = gameApi(this.#screen.store.state.game.id, "POST", "/journey", body).catch(
      (error) => {
        if (!(error instanceof ApiError)) throw error;
        toast(error.message, "error");
        return null;
      },
    );
    this.#asked = asked;
    this.#form.ariaBusy = "true";
    /** @type {Plan | null} */
    const plan = await asked;
    if (asked !== this.#asked) return plan;
    this.#form.ariaBusy = "false";
    if (plan) this.#draw(plan);
    if (plan && this.#form.isConnected) this.#trace(plan);
    return plan;
  }

  /** @param {Plan} plan */
  #trace({ routes, route }) {
    const start = this.#screen.store.state.game.position.characters[this.#who];
    this.#screen.mark("journey", { route: [start, ...routes[route].places] });
  }

  /** @param {Plan} plan */
  #draw(plan) {
    const reached = plan.legs.at(-1)?.to;
    const count = plan.legs.length;
    fill(
      this.#form,
      this.#routes(plan),
      this.#party(plan),
      plan.legs.map((leg) => this.#search(leg)),
      plan.payments.map((_, index) => this.#payment(plan, index)),
      reached !== this.#destination &&
        h("p", { class: "note" }, t("page-journey-halts", { place: reached })),
      plan.seals &&
        guardsLastAction(this.#screen.store.state.game) &&
        h("p", { class: "note" }, t("page-confirm-last.text")),
      h(
        "div",
        { class: "dialog-actions" },
        h(
          "p",
          { class: "journey-price" },
          t("page-journey-actions", { count }),
          plan.spent.map((id) => h("span", { class: "spent" }, this.#spendable(id))),
        ),
        h(
          "button",
          { class: "button primary", "data-key": "set out" },
          icon("travel"),
          t("page-set-out"),
        ),
      ),
    );
  }

  /** @param {Plan} plan */
  #routes({ routes, route }) {
    if (routes[0].places.length === 1) return null;
    const chips = routes.map(({ places, toll }, value) =>
      chip(
        {
          name: "route",
          value,
          checked: value === route,
        },
        () => this.#wish({ route: value, spend: [] }),
        places.map(name).join(" › "),
        symbols(toll),
      ),
    );
    return chipRow(t("page-route"), chips);
  }

  /** @param {Plan} plan */
  #party(plan) {
    const { companions } = this.#wishes;
    const armies = Object.entries(plan.troops);
    const friends = plan.companions.map((value) =>
      chip(
        {
          type: "checkbox",
          name: "companion",
          value,
          checked: companions.includes(value),
        },
        () => this.#wish({ companions: toggled(this.#wishes.companions, value) }),
        icon(value),
        name(value),
      ),
    );
    const everyone = () => this.#wish({ companions: plan.companions, troops: plan.troops });
    return [
      friends.length > 0 && chipRow(t("page-companions"), friends),
      armies.length > 0 &&
        h(
          "div",
          { class: "armies" },
          armies.map((army) => this.#ranks(...army)),
        ),
      friends.length + armies.length > 1 &&
        h(
          "button",
          { class: "button", type: "button", "data-key": "everyone", onclick: everyone },
          t("page-everyone"),
        ),
    ];
  }

  /** @type {(army: string, most: number) => HTMLElement} */
  #ranks(army, most) {
    const wished = this.#wishes.troops[army];
    const counts = Array.from({ length: most + 1 }, (_, value) =>
      chip(
        {
          name: army,
          value,
          checked: value === (wished <= most ? wished : 0),
        },
        () => this.#wish({ troops: { ...this.#wishes.troops, [army]: value } }),
        value,
      ),
    );
    return h(
      "div",
      { class: "ranks", role: "radiogroup", "aria-label": name(army) },
      icon(army),
      h("span", null, name(army)),
      h("div", { class: "chips" }, counts),
    );
  }

  /** @param {Leg} leg */
  #search({ to, odds, can_sneak, sneaks }) {
    if (!odds) return null;
    const onchange = () => this.#wish({ risked: toggled(this.#wishes.risked, to), spend: [] });
    const choice = chipRow(
      t("page-search-at", { place: to, count: odds.dice }),
      can_sneak && [
        chip(
          { name: to, value: "sneak", checked: sneaks },
          onchange,
          icon("stealth"),
          t("page-sneak"),
        ),
        chip({ name: to, value: "risk", checked: !sneaks }, onchange, icon("dice"), t("page-risk")),
      ],
    );
    choice.append(
      h(
        "div",
        { class: ["search-odds", sneaks && "avoided"] },
        sneaks && h("p", null, t("page-avoided")),
        oddsTable(odds),
      ),
    );
    return choice;
  }

  /** @type {(plan: Plan, index: number) => HTMLElement} */
  #payment({ payments }, index) {
    const { options, chosen } = payments[index];
    const earlier = payments.slice(0, index).map((payment) => payment.chosen);
    const chips = options.map(({ text, id }) =>
      chip(
        {
          name: `payment-${index}`,
          value: text,
          checked: text === chosen,
        },
        () => this.#wish({ spend: [...earlier, text] }),
        this.#spendable(id),
      ),
    );
    return chipRow(t("page-pay-with"), chips);
  }

  /** @param {string} id A card, or the symbol of a token. */
  #spendable(id) {
    const { box } = this.#screen.store.state;
    return id in box.cards
      ? [cardIcon(id, box), name(box.cards[id].region)]
      : [emblem(id), t("page-token")];
  }
}

/** @type {(screen: Screen, character: string, destination: string) => Promise<void>} */
export const travel = (screen, character, destination) =>
  new Journey(screen, character, destination).begin();
