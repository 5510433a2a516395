// Over the map: the moments that matter. Only dice that wait, and the ending, take a click.

import { h } from "../../lib/dom.js";
import { question } from "../choices.js";
import { isFeat, isLastThrow } from "../story.js";
import { DiceOnMap } from "./dice.js";
import { curtain, darkening, fall, feat, turnedCard } from "./scenes.js";
import { around, overlap, patchOf, put } from "./spot.js";

/** @import {Point} from "../../board/types.js" */
/** @import {Screen} from "../screen.js" */
/** @import {Happening} from "payloads" */
/** @import {Dice, State} from "../types.js" */

/** A smaller stage has no room for a card beside what it does, and hands it on to the prompt. */
const ROOMY = [640, 440];
/** Half the room that a place takes with its pieces, in the map's own units. */
const PLACE = [78, 58];
/** How long a banner stays, and the ending takes to lift, in ms at the normal pace. */
const HERALD_MS = 2400;
const LIFT_MS = 700;

/**
 * The dice on show. They leave the map clear while something on it is to be picked.
 * @param {State} state
 * @returns {Dice | null}
 */
function diceOf(state) {
  if (state.story) return state.story.roll;
  const { roll } = state.game.position;
  if (!roll?.faces.length) return null;
  const options = [...question(state).options.values()];
  return options.every(({ target }) => target.kind === "card") ? roll : null;
}

export class Stage {
  #element = h("div", { class: "stage" });
  #sky = h("div", { class: "sky" });
  /** @type {{element: HTMLElement, id: string, half: string | null} | null} */
  #card = null;
  /** @type {{element: HTMLElement, fallen: string | null} | null} */
  #herald = null;
  /** @type {HTMLElement | null} */
  #curtain = null;
  /** @type {string | null} Where the last thing happened. */
  #place = null;
  #speed = 1;
  #dice;
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    const { store, board, slots } = screen;
    this.#screen = screen;
    this.#dice = new DiceOnMap(screen);
    this.#element.append(this.#sky, this.#dice.element);
    slots.overMap.before(this.#element);
    store.subscribe(
      () => this.#draw(),
      ["box", "game", "story", "passing", "action", "picks", "filter"],
    );
    board.addEventListener("board-look", () => this.#arrange());
    this.#draw();
  }

  /**
   * An event is being told. Nothing here holds the game up: the teller keeps the time.
   * @param {Happening} event
   * @param {number} speed
   */
  cue(event, speed) {
    const { box, story } = this.#screen.store.state;
    this.#speed = speed;
    this.#element.style.setProperty("--beat", `${1 / speed}s`);
    this.#place = event.place ?? this.#place;
    if (event.kind === "shadow_card_flipped") this.#turn(event.card, story?.half ?? null);
    else if (event.kind === "skies_darkened") this.#announce(darkening(event.location));
    else if (event.kind === "haven_fell") this.#announce(fall(event.location), event.location);
    else if (event.kind === "objective_completed" && isFeat(event))
      this.#announce(feat(event.objective, box));
    else if (event.kind === "game_ended") this.#end(event.outcome);
    else if (event.kind === "roll_began" || event.kind === "card_drawn") this.#announce(null);
    const acts = event.place || event.kind === "line_advanced";
    if (acts && this.#card && !this.#roomy) this.#dropCard();
    this.#arrange();
  }

  /** Take off whatever is only there to be watched. */
  clear() {
    this.#announce(null);
    this.#dropCard();
  }

  get #roomy() {
    return this.#element.clientWidth >= ROOMY[0] && this.#element.clientHeight >= ROOMY[1];
  }

  #draw() {
    const { state } = this.#screen.store;
    const { story } = state;
    const card = this.#card;
    if (card && (story?.cards[0] !== card.id || story.half !== card.half)) this.#dropCard();
    if (!story) this.#lift();
    this.#dice.show(diceOf(state));
    this.#arrange();
  }

  /** @type {(id: string, half: string | null) => void} */
  #turn(id, half) {
    this.clear();
    this.#place = null;
    this.#card = { element: turnedCard(id, half, this.#screen.store.state.box), id, half };
    this.#sky.after(this.#card.element);
  }

  #dropCard() {
    this.#card?.element.remove();
    this.#card = null;
  }

  /**
   * @param {HTMLElement | null} element
   * @param {string | null} [fallen] The haven that it mourns.
   */
  #announce(element, fallen = null) {
    this.#herald?.element.remove();
    this.#herald = element && { element, fallen };
    if (element) {
      this.#dropCard();
      this.#element.append(element);
      const over = () => this.#herald?.element === element && this.#announce(null);
      setTimeout(over, HERALD_MS / this.#speed);
    }
    this.#arrange();
  }

  /** @param {string} outcome */
  #end(outcome) {
    this.clear();
    this.#curtain = curtain(outcome, () => this.#screen.skip());
    this.#curtain.style.setProperty("--beat", `${1 / this.#speed}s`);
    document.body.append(this.#curtain);
  }

  #lift() {
    const lifting = this.#curtain;
    if (!lifting) return;
    this.#curtain = null;
    lifting.classList.add("lifting");
    setTimeout(() => lifting.remove(), LIFT_MS / this.#speed);
  }

  /** @returns {[mood: string, place: string] | []} How the map is lit, and around where. */
  #weather() {
    const { state } = this.#screen.store;
    const roll = diceOf(state);
    const card = state.story?.cards.map((id) => state.box.cards[id]).at(-1);
    if (this.#herald?.fallen) return ["fall", this.#herald.fallen];
    if (roll && isLastThrow(roll)) return ["doom", roll.location];
    if (card?.kind === "darkening" && card.location) return ["storm", card.location];
    return roll?.cause === "skies_darken" ? ["storm", roll.location] : [];
  }

  /** @param {string} place */
  #patch(place) {
    const { at, scale } = this.#screen.board.spotOf(place);
    return around(at, PLACE[0] * scale, PLACE[1] * scale);
  }

  #arrange() {
    const { store, board } = this.#screen;
    const [mood, lit] = this.#weather();
    if (mood && lit) {
      const [x, y] = board.spotOf(lit).at;
      this.#sky.style.setProperty("--at", `${x}px ${y}px`);
      this.#sky.dataset.mood = mood;
    }
    this.#sky.classList.toggle("overcast", Boolean(mood));
    const roll = diceOf(store.state);
    if (this.#card) this.#putCard(this.#card.element, this.#card.id);
    if (roll) this.#putDice(roll.location);
    if (this.#herald) this.#putHerald(this.#herald.element, lit);
  }

  /**
   * At the side where it hides the least of its line. It moves only for what happens under it.
   * @type {(element: HTMLElement, id: string) => void}
   */
  #putCard(element, id) {
    const { clientWidth: width, clientHeight: height } = this.#element;
    if (!this.#roomy) return void put(element, [[width / 2, height / 2]], () => 0);
    const now = this.#place ? [this.#patch(this.#place)] : [];
    if (element.style.left && !now.some((place) => overlap(place, patchOf(element)))) return;
    const { cards, board } = this.#screen.store.state.box;
    const line = (board.lines[cards[id].line ?? ""] ?? []).map((place) => this.#patch(place));
    const [inset, rows] = [element.offsetWidth / 2 + width * 0.03, [0.45, 0, 1]];
    const centres = rows.flatMap((row) =>
      [inset, width - inset].map((x) => /** @type {Point} */ ([x, row * height])),
    );
    /** @type {(places: typeof line, patch: (typeof line)[number]) => number} */
    const hidden = (places, patch) => places.reduce((sum, each) => sum + overlap(each, patch), 0);
    put(element, centres, (patch) => hidden(line, patch) + 100 * hidden(now, patch));
  }

  /** @param {string} location The dice lie next to it, so that its pieces can still be counted. */
  #putDice(location) {
    const { element } = this.#dice;
    const place = this.#patch(location);
    const [x, y] = this.#screen.board.spotOf(location).at;
    const across = (place.width + element.offsetWidth) / 2 + 1;
    const down = (place.height + element.offsetHeight) / 2 + 1;
    const aside = element.offsetWidth / 3;
    const origin = this.#element.getBoundingClientRect();
    const tools = [...document.querySelectorAll(".corner > *")].map((tool) => {
      const { x, y, width, height } = tool.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    });
    const others = this.#card ? [patchOf(this.#card.element), ...tools] : tools;
    /** @type {Point[]} */
    const centres = [
      [x, y - down],
      [x, y + down],
      [x - aside, y - down],
      [x + aside, y - down],
      [x - across, y],
      [x + across, y],
    ];
    const spot = put(element, centres, (patch) =>
      others.reduce((sum, other) => sum + overlap(other, patch), 10 * overlap(place, patch)),
    );
    const [dx, dy] = [x - spot.x - spot.width / 2, y - spot.y - spot.height / 2];
    element.style.setProperty("--from", `${Math.round(dx)}px ${Math.round(dy)}px`);
  }

  /** @type {(element: HTMLElement, lit: string | undefined) => void} */
  #putHerald(element, lit) {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const rows = lit ? [0.3, 0.72, 0, 1] : [0.45];
    const centres = rows.map((row) => /** @type {Point} */ ([width / 2, row * height]));
    put(element, centres, (patch) => (lit ? overlap(this.#patch(lit), patch) : 0));
  }
}
