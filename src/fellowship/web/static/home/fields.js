// The questions of the set-up form.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { attempt, chip, chipRow, group, NAME_LENGTH } from "../lib/forms.js";
import { name, t } from "../lib/words.js";
import { isComputer } from "./choice.js";
import { mayGoOnline } from "./needs-server.js";
import { pickCharacter, pickObjectives } from "./pickers.js";

/** @typedef {import("./form.js").Form} Form */
/** @typedef {import("../lib/dom.js").Leaf} Leaf */

export const FIELDS = [players, place, seed, difficulty, scenario, seats];

/**
 * What a seat's row holds, from left to right.
 * @type {((form: Form, seat: number) => Leaf)[]}
 */
const SEAT_PARTS = [seatName, seatComputer, seatCharacters];

/** @param {Leaf[]} options */
const tiles = (options) => h("div", { class: "chips tiles" }, options);

/**
 * @param {string} title
 * @param {...(string | HTMLElement)} lines
 */
const tile = (title, ...lines) => [
  h("strong", null, title),
  ...lines.map((line) => h("small", null, line)),
];

/** @param {Form} form */
export function players({ choice, options, change }) {
  const counts = Object.keys(options.seat_sizes).map(Number);
  return chipRow(
    t("home-players"),
    counts.map((value) =>
      chip(
        { name: "players", value, checked: value === choice.players },
        () => change({ players: value }),
        value,
      ),
    ),
  );
}

/** @param {Form} form */
function place({ choice, change }) {
  /** @param {boolean} online */
  function choose(online) {
    change({ online });
    if (online) attempt(async () => (await mayGoOnline()) || change({ online: false }));
  }
  return chipRow(
    t("home-place"),
    [false, true].map((online) =>
      chip(
        { name: "online", value: String(online), checked: online === choice.online },
        () => choose(online),
        t(online ? "home-online" : "home-one-screen"),
      ),
    ),
  );
}

/** @param {Form} form */
function seed({ choice, type }) {
  const input = h("input", {
    value: choice.seed,
    inputmode: "numeric",
    placeholder: t("home-seed-any"),
  });
  input.addEventListener("input", () => type({ seed: input.value.trim() }));
  return h(
    "label",
    { class: "field setup-seed", title: t("home-seed-what") },
    h("span", { class: "eyebrow" }, t("home-seed")),
    input,
  );
}

/** @param {Form} form */
export function difficulty(form) {
  const { choice, options, change } = form;
  return group(
    t("home-difficulty"),
    tiles(
      Object.entries(options.difficulties).map(([value, { skies_darken: count }]) =>
        chip(
          { name: "difficulty", value, checked: value === choice.difficulty },
          () => change({ difficulty: value }),
          tile(
            name(value),
            t("home-skies", { count }),
            form.live(h("span"), ({ levels }) =>
              t("home-level-objectives", { count: levels[value].objectives }),
            ),
          ),
        ),
      ),
    ),
  );
}

/** @param {Form} form */
export function scenario(form) {
  const { choice, options, change } = form;
  const current = choice.ownObjectives ? "chosen" : (choice.scenario ?? "random");
  const option = (/** @type {string} */ value) => ({
    name: "scenario",
    value,
    checked: value === current,
  });
  const chosen = chip(
    option("chosen"),
    () =>
      change({
        scenario: null,
        ownObjectives: true,
        objectives: choice.objectives ?? form.preview.objectives,
      }),
    tile(t("home-own-objectives"), t("home-own-objectives-what")),
  );
  // Arrow keys pass over this option on their way, so only a real click opens the cards.
  chosen.addEventListener(
    "click",
    ({ detail }) => detail && setTimeout(() => pickObjectives(form)),
  );
  return group(
    t("home-scenario"),
    tiles([
      ...Object.entries(options.scenarios).map(([id, { difficulties }]) =>
        chip(
          option(id),
          () => change({ scenario: id, ownObjectives: false }),
          tile(name(id), difficulties.map(name).join(", ")),
        ),
      ),
      !form.underWay &&
        chip(
          option("random"),
          () => change({ scenario: null, ownObjectives: false }),
          tile(t("home-random-objectives"), t("home-random-objectives-what")),
        ),
      chosen,
    ]),
  );
}

/** @param {Form} form */
export function seats(form) {
  const { choice, change } = form;
  const checked = choice.ownCharacters;
  const onchange = () => change({ ownCharacters: !checked });
  const box = h("input", { type: "checkbox", checked, "data-key": "characters", onchange });
  const rows = Array.from({ length: choice.players }, (_, seat) =>
    h(
      "li",
      null,
      SEAT_PARTS.map((part) => part(form, seat)),
    ),
  );
  return group(
    t("home-seats"),
    h("ol", { class: "setup-seats" }, rows),
    !form.underWay && h("label", { class: "check" }, box, t("home-own-characters")),
  );
}

/**
 * @param {Form} form
 * @param {number} seat
 */
function seatName({ choice, type }, seat) {
  if (isComputer(choice, seat)) return h("span", { class: "setup-name" }, t("partner-name"));
  if (choice.online && seat > 0)
    return h("span", { class: "setup-name soft" }, t("home-guest-seat"));
  const label = choice.online ? t("home-your-name") : t("form-player", { number: seat + 1 });
  const input = h("input", {
    class: "setup-name",
    value: choice.names[seat],
    maxlength: NAME_LENGTH,
    placeholder: label,
    "aria-label": label,
  });
  input.addEventListener("input", () =>
    type({ names: Object.assign([], choice.names, { [seat]: input.value }) }),
  );
  return input;
}

/**
 * @param {Form} form
 * @param {number} seat
 */
function seatComputer({ choice, change }, seat) {
  const plays = isComputer(choice, seat);
  const others = choice.computers.filter((other) => other !== seat);
  const props = {
    class: "button",
    type: "button",
    disabled: choice.online && seat === 0,
    title: t("partner-plays-seat", { number: seat + 1 }),
    "aria-label": t("partner-plays-seat", { number: seat + 1 }),
    "aria-pressed": String(plays),
    "data-key": `computer:${seat}`,
    onclick: () => change({ computers: plays ? others : [...others, seat] }),
  };
  return h("button", props, icon("computer"), t("partner-name"));
}

/**
 * @param {Form} form
 * @param {number} seat
 */
function seatCharacters(form, seat) {
  const { choice, options } = form;
  const slot = (/** @type {string} */ who, /** @type {number} */ index) => {
    if (!choice.ownCharacters || form.preview.fixed.includes(who))
      return h("span", null, icon(who), name(who));
    const props = { class: "button", type: "button", "data-key": `slot:${seat}:${index}` };
    return h("button", { ...props, onclick: () => pickCharacter(form, who) }, icon(who), name(who));
  };
  const count = options.seat_sizes[choice.players];
  return form.live(h("div", { class: "setup-cast" }), ({ seats }) =>
    seats
      ? seats[seat]?.map(slot)
      : h("span", { class: "soft" }, icon("dice"), t("home-dealt", { count })),
  );
}
