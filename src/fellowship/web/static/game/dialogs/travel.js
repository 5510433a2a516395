// One dialog for a whole journey: its route, companions, troops, concealment and payment.
// The server turns each set of wishes into moves, so nothing here knows what a journey allows.

import { icon } from "../../art/icons.js";
import { gameApi } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { attempt, chip, chipRow } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { guardsLastAction } from "../choices.js";
import { emblem, symbols } from "../parts/bits.js";
import { cardIcon } from "../parts/cards.js";
import { turns } from "../parts/chronicle.js";
import { oddsTable, stakesOf } from "../parts/odds.js";
import { counted } from "../replay.js";
import { checkButton, secondThought } from "./second-thought.js";

/** @import {Journey as Wished, JourneyShown as Plan, LegShown as Leg} from "payloads" */
/** @import {Screen} from "../screen.js" */

/** @typedef {Required<Omit<Wished, "character" | "destination">>} Wishes */

/** @type {(list: string[], item: string) => string[]} */
const toggled = (list, item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/** @param {Plan | null} plan */
const price = (plan) => JSON.stringify([plan?.legs, plan?.spent]);

/** @type {{journey: string, wishes: Wishes} | null} The last that set out, in case it never left. */
let sent = null;

class Journey {
  #form = h("form", { class: "journey" });
  /** @type {Promise<Plan | null>} */
  #asked = Promise.resolve(null);
  /** @type {Plan | null} */
  #drawn = null;
  /** @type {Wishes} */
  #wishes;
  #screen;
  #who;
  #destination;
  #key;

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
    this.#key = [screen.store.state.game.version, character, destination].join();
    const last = turns(screen.store.state.log)
      .at(-1)
      ?.filter((event) => event.kind === "travelled")
      .findLast((event) => event.characters.includes(character));
    this.#wishes = {
      route: 0,
      companions: last?.characters.filter((id) => id !== character) ?? [],
      troops: counted(last?.troops ?? []),
      risked: [],
      spend: [],
      ...(sent?.journey === this.#key && sent.wishes),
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
      const final = (await this.#asked) ?? (await this.#askAgain());
      if (!final) return;
      const losses = final.legs.flatMap((leg) => leg.losses);
      if ((final.loses && !(await secondThought("loss", title, losses))) || !dialog.open) return;
      dialog.close();
      sent = { journey: this.#key, wishes: this.#wishes };
      screen.play(final.moves);
    });
  }

  /** After a request that failed. A plan with a price that nobody has seen is shown, not taken. */
  async #askAgain() {
    const seen = price(this.#drawn);
    const plan = await this.#wish({});
    return price(plan) === seen ? plan : null;
  }

  /** @returns {Promise<Plan | null>} */
  async #fetch() {
    const body = { character: this.#who, destination: this.#destination, ...this.#wishes };
    let plan = null;
    await attempt(async () => {
      plan = await gameApi(this.#screen.store.state.game.id, "POST", "/journey", body);
      this.#form.parentElement?.querySelector(":scope > .error-text")?.remove();
    });
    return plan;
  }

  /** @param {Partial<Wishes>} change */
  async #wish(change) {
    this.#wishes = { ...this.#wishes, ...change };
    const asked = this.#fetch();
    this.#asked = asked;
    this.#form.ariaBusy = "true";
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
    this.#drawn = plan;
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
      plan.seals && !plan.loses && checkButton(this.#screen, plan.moves),
      h(
        "div",
        { class: "dialog-actions" },
        stakesOf({ losses: plan.legs.flatMap((leg) => leg.losses), loses: plan.loses }),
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
  #search({ to, odds, losses, can_sneak, sneaks }) {
    if (!odds) return null;
    const onchange = () => this.#wish({ risked: toggled(this.#wishes.risked, to), spend: [] });
    const inAll = sneaks ? "stakes-in-all.avoided" : "stakes-in-all";
    const note = losses.length > 0 ? inAll : sneaks && "page-avoided";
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
        note && h("p", null, t(note)),
        oddsTable(losses.some(({ haven }) => haven) ? { ...odds, haven_falls: 0 } : odds),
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
      ? [cardIcon(id, box), name(box.cards[id].region ?? id)]
      : [emblem(id), t("page-token")];
  }
}

/** @type {(screen: Screen, character: string, destination: string) => Promise<void>} */
export const travel = (screen, character, destination) =>
  new Journey(screen, character, destination).begin();
