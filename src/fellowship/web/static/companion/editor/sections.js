// The editor's four pages.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { group, iconButton } from "../../lib/forms.js";
import { has, name, t } from "../../lib/words.js";
import { SHADOW_CARDS } from "../card-picker.js";
import { cardHeap, counter, menu, named, oneOf, stepper } from "./controls.js";
import { beginPhase, deckSize, recast, restack, settle, stand, topLayer } from "./draft.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Form} from "./editor.js" */

const RING = "destroy_the_ring";
const ARMIES = ["dwarven", "elven", "gondor", "rohirrim"];
const SYMBOLS = ["friendship", "valor", "stealth", "resistance"];
const PHASES = ["actions", "draw", "shadow"];
const HELD_CARDS = ["region", "event"];

/** @type {Record<string, (form: Form) => Child>} */
export const SECTIONS = { map, players, decks, turn };

/** @type {(form: Form, kind: string) => string[]} */
const cardsOf = ({ box }, kind) =>
  Object.keys(box.cards).filter((id) => box.cards[id].kind === kind);

/** @param {Form} form */
function map(form) {
  const { draft, box, place } = form;
  const { locations } = box.board;
  const { region, site: printed } = locations[place];
  draft.troops[place] ??= {};
  /** @type {[string, string][]} */
  const sites = named(["haven", "stronghold"]);
  if (!printed) sites.unshift(["", t("companion-no-site")]);
  /** @type {(key: string, picture: string, label: string, pressed: boolean, set: () => unknown) => HTMLElement} */
  const here = (key, picture, label, pressed, set) =>
    h(
      "button",
      {
        class: "button",
        type: "button",
        "data-key": key,
        "aria-pressed": pressed,
        onclick: () => form.change(set),
      },
      icon(picture),
      label,
    );
  const cast = draft.players.flatMap(({ characters }) => characters);
  return [
    menu(
      form,
      {
        key: "place",
        label: t("companion-place"),
        value: place,
        options: named(Object.keys(locations)),
      },
      (id) => form.goTo(id),
    ),
    h(
      "div",
      { class: "steppers" },
      counter(form, { key: "shadow", picture: "shadow" }, draft.shadow, place),
      ARMIES.map((army) => counter(form, { key: army, picture: army }, draft.troops[place], army)),
    ),
    group(
      t("companion-in-region", { region }),
      counter(
        form,
        { key: "nazgul", picture: "nazgul", label: t("companion-nazgul") },
        draft.nazgul,
        region,
      ),
      here("eye", "eye", t("companion-eye-here"), draft.eye === region, () =>
        Object.assign(draft, { eye: region }),
      ),
    ),
    group(
      t("companion-who-is-here"),
      h(
        "div",
        { class: "chips" },
        cast.map((who) =>
          here(`here ${who}`, who, name(who), draft.characters[who] === place, () =>
            stand(draft, who, place),
          ),
        ),
      ),
    ),
    oneOf(
      form,
      {
        key: "site",
        label: t("companion-site"),
        value: draft.sites[place] ?? printed ?? "",
        options: sites,
      },
      (site) => {
        if (site && site !== printed) draft.sites[place] = site;
        else delete draft.sites[place];
      },
    ),
  ];
}

/** @param {Form} form */
function players(form) {
  const { draft, box, names } = form;
  /** @type {[string, string][]} */
  const places = [...named(Object.keys(box.board.locations)), ["", t("companion-off-the-board")]];
  /** @type {(who: string, key: string) => HTMLElement} */
  const character = (who, key) =>
    h(
      "div",
      { class: "cast-row" },
      icon(who),
      menu(
        form,
        {
          key: `who ${key}`,
          label: t("companion-character"),
          value: who,
          options: named(cardsOf(form, "character")),
        },
        (other) => recast(draft, who, other),
      ),
      menu(
        form,
        {
          key: `where ${who}`,
          label: t("companion-place-of", { who }),
          value: draft.characters[who] ?? "",
          options: places,
        },
        (at) => stand(draft, who, at || null),
      ),
    );
  return draft.players.map(({ characters, hand, tokens }, seat) =>
    h(
      "section",
      null,
      h("h3", null, names[seat]),
      characters.map((who, index) => character(who, `${seat} ${index}`)),
      cardHeap(
        form,
        { key: `hand ${seat}`, label: t("companion-hand"), kinds: HELD_CARDS, cards: hand },
        () => hand,
      ),
      group(
        t("companion-tokens"),
        h(
          "div",
          { class: "steppers" },
          SYMBOLS.map((symbol) =>
            counter(form, { key: `${symbol} ${seat}`, picture: symbol }, tokens, symbol),
          ),
        ),
      ),
    ),
  );
}

/** @param {Form} form */
function decks(form) {
  const { draft } = form;
  const count = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    "data-key": "deck",
    value: deckSize(draft),
    placeholder: t("companion-deck-unknown"),
    oninput: () =>
      form.type(() =>
        Object.assign(draft, { player_deck: count.value ? Number(count.value) : undefined }),
      ),
  });
  /** @type {(key: "player_discard" | "shadow_discard" | "skies_darken_seen" | "shadow_removed", kinds: string[], also?: string[]) => HTMLElement} */
  const heap = (key, kinds, also = []) => {
    const cards = draft[key] ?? [];
    draft[key] = cards;
    return cardHeap(
      form,
      { key, label: t(`companion-${key}`), kinds, cards: [...cards, ...also] },
      () => cards,
    );
  };
  const onTop = draft.shadow_deck?.flatMap(({ cards = [] }) => cards) ?? [];
  const back = draft.shadow_deck?.[0]?.back ?? "";
  return [
    h(
      "section",
      null,
      h("h3", null, t("companion-player-deck")),
      h(
        "label",
        { class: "field" },
        h("span", { class: "eyebrow" }, t("companion-deck-count")),
        count,
      ),
      heap("player_discard", HELD_CARDS),
      heap("skies_darken_seen", ["darkening"]),
    ),
    h(
      "section",
      null,
      h("h3", null, t("companion-shadow-deck")),
      oneOf(
        form,
        {
          key: "back",
          label: t("companion-top-back"),
          value: back,
          options: named(["flag", "banner"]),
        },
        (back) => {
          const [top, ...rest] = draft.shadow_deck ?? [];
          draft.shadow_deck = [{ ...top, back }, ...rest];
        },
      ),
      heap("shadow_discard", SHADOW_CARDS, draft.turn.flipped),
      cardHeap(
        form,
        { key: "top", label: t("companion-shadow-on-top"), kinds: SHADOW_CARDS, cards: onTop },
        () => topLayer(draft),
      ),
      heap("shadow_removed", SHADOW_CARDS),
    ),
  ];
}

/** @param {Form} form */
function turn(form) {
  const { draft, box, names } = form;
  const { player, phase, solo } = draft.turn;
  const threat = {
    key: "threat",
    picture: "threat",
    label: t("companion-threat"),
    value: draft.threat,
    most: box.threat_rates.length - 1,
  };
  /** @type {[string, string][]} */
  const seats = draft.players.map((_, seat) => [String(seat), names[seat]]);
  const row = draft.players[0].characters.filter((who) => who !== "frodo_sam");
  return [
    h(
      "div",
      { class: "steppers" },
      stepper(
        form,
        {
          key: "hope",
          picture: "hope",
          label: name("hope"),
          value: draft.hope,
          least: 1,
          most: box.most_hope,
        },
        (hope) => Object.assign(draft, { hope }),
      ),
      stepper(form, threat, (moved) => {
        draft.threat = moved;
        restack(draft);
      }),
    ),
    solo
      ? oneOf(
          form,
          {
            key: "solo",
            label: t("companion-whose-turn"),
            value: solo,
            options: row.map((who) => [who, name(who)]),
          },
          (who) => {
            beginPhase(draft, player, phase);
            draft.turn.solo = who;
          },
        )
      : oneOf(
          form,
          {
            key: "player",
            label: t("companion-whose-turn"),
            value: String(player),
            options: seats,
          },
          (seat) => beginPhase(draft, Number(seat), phase),
        ),
    oneOf(
      form,
      {
        key: "phase",
        label: t("companion-phase"),
        value: phase,
        options: PHASES.map((id) => [id, t(`companion-phase-${id}`)]),
      },
      (id) => beginPhase(draft, player, id),
    ),
    phase === "actions" && actionsTaken(form),
    phase === "shadow" && shadowCardsLeft(form),
    draft.pending &&
      h(
        "button",
        {
          class: "button",
          type: "button",
          "data-key": "settle",
          onclick: () => form.change(() => settle(draft)),
        },
        icon("skip"),
        t("companion-settle"),
      ),
    objectives(form),
    oneOf(
      form,
      {
        key: "difficulty",
        label: t("home-difficulty"),
        value: draft.difficulty,
        options: form.bounds.difficulties.map((id) => [id, name(id)]),
      },
      (difficulty) => restack(Object.assign(draft, { difficulty })),
    ),
  ];
}

/** @param {Form} form */
function actionsTaken(form) {
  const { turn, players } = form.draft;
  const actors = turn.solo ? [turn.solo, "frodo_sam"] : players[turn.player].characters;
  const steppers = actors.map((who) =>
    stepper(
      form,
      {
        key: `actions ${who}`,
        picture: who,
        label: name(who),
        value: turn.actions?.[who] ?? 0,
        most: form.box.most_actions,
      },
      (taken) => {
        // The one who is listed last counts as having acted last.
        const { [who]: _, ...others } = turn.actions ?? {};
        Object.assign(turn, {
          actions: { ...others, [who]: taken },
          acting: undefined,
          shut_out: undefined,
        });
      },
    ),
  );
  return group(t("companion-actions-taken"), h("div", { class: "steppers" }, steppers));
}

/** @param {Form} form */
function shadowCardsLeft(form) {
  const { turn, threat } = form.draft;
  const rates = form.box.threat_rates;
  const figure = {
    key: "left",
    picture: "card",
    label: t("companion-cards-left"),
    most: Math.max(...rates),
  };
  return stepper(form, { ...figure, value: turn.shadow_cards_left ?? rates[threat] }, (left) => {
    settle(form.draft);
    turn.shadow_cards_left = left;
  });
}

/** @param {Form} form */
function objectives(form) {
  const { draft, bounds } = form;
  const label = t("companion-add-objective");
  const others = Object.keys(bounds.marks).filter((id) => !(id in draft.objectives));
  return group(
    t("companion-objectives-done"),
    Object.keys(draft.objectives).map((id) => objective(form, id)),
    menu(
      form,
      { key: "objective", label, value: "", options: [["", label], ...named(others)] },
      (id) => Object.assign(draft.objectives, { [id]: "open" }),
    ),
  );
}

/** @type {(form: Form, id: string) => HTMLElement} */
function objective(form, id) {
  const { draft } = form;
  const done = draft.objectives[id] === "done";
  const onchange = () =>
    form.change(() => Object.assign(draft.objectives, { [id]: done ? "open" : "done" }));
  const marks = done ? [] : form.bounds.marks[id];
  const steppers = marks.map((mark) => {
    const now = draft.progress?.[id] ?? [];
    const label = has(`companion-mark-${mark}`) ? t(`companion-mark-${mark}`) : name(mark);
    const value = now.filter((each) => each === mark).length;
    return stepper(form, { key: `${id} ${mark}`, picture: "objective", label, value }, (count) => {
      draft.progress = {
        ...draft.progress,
        [id]: [...now.filter((each) => each !== mark), ...Array(count).fill(mark)],
      };
    });
  });
  const remove = () =>
    form.change(() => {
      delete draft.objectives[id];
      delete draft.progress?.[id];
    });
  return h(
    "div",
    { class: "objective-row" },
    h(
      "label",
      null,
      h("input", { type: "checkbox", checked: done, "data-key": id, onchange }),
      name(id),
    ),
    id !== RING &&
      iconButton("close", t("companion-remove-card", { card: id }), remove, {
        "data-key": `remove ${id}`,
      }),
    steppers,
  );
}
