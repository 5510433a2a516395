/** <game-board>: the illustrated map. It is told what to show, and reports what is picked. */

import { stroke, svg } from "../art/svg.js";
import { Atlas } from "./atlas.js";
import { Camera } from "./camera.js";
import { abreast, Effects, flock } from "./effects.js";
import { nameAreas, placeNames, regionNames } from "./labels.js";
import { marksOver, marksUnder } from "./marks.js";
import { Pieces } from "./pieces.js";
import { drawRoads, litLine, tollAreas } from "./roads.js";
import { Room } from "./room.js";
import { drawScenery } from "./scenery.js";
import { DIRECTIONS, movePlate, neighbour, pickAt, placeButtons, regionGround } from "./targets.js";
import { drawTerrain } from "./terrain.js";
import { characterToken, eyeToken, RING_BEARER, troopBadge } from "./tokens.js";

/** @import {Area, Box, Mark, Marks, Namer, Pick, Point, Position} from "./types.js" */

const ZOOM_STEP = 1.4;
const LONG_PRESS_MS = 450;
const HIDDEN = { "aria-hidden": "true" };

/** @param {Mark | undefined} mark */
const isPickable = (mark) => mark?.kind === "target" || mark?.kind === "far";

/** @param {Point} size */
function border([width, height]) {
  const edge = `M0 0H${width}V${height}H0z`;
  return [
    stroke(edge, "var(--ink)", 11),
    stroke(edge, "#b8964f", 8),
    stroke(edge, "var(--ink)", 4),
  ];
}

export class GameBoard extends HTMLElement {
  /** @type {{atlas: Atlas, camera: Camera, buttons: Map<string, SVGElement>} | undefined} */
  #built;
  /** @type {Pieces | undefined} */
  #pieces;
  /** @type {Position} */
  #position = {};
  /** @type {Marks} */
  #marks = {};
  /** @type {Area[] | undefined} The room that names and tolls take, measured once a language. */
  #printed;
  #effects = new Effects();
  #layers = {
    under: svg("g", HIDDEN),
    threads: svg("g", HIDDEN),
    glow: svg("g", HIDDEN, this.#effects.floor),
    grounds: svg("g", HIDDEN),
    names: svg("g", HIDDEN),
    pieces: svg("g", { ...HIDDEN, class: "inert" }),
    buttons: svg("g"),
    characters: svg("g"),
    over: svg("g", { ...HIDDEN, class: "inert" }),
  };
  /** @type {Pick | null} */
  #hovered = null;
  #pressTimer = 0;
  #longPressed = false;

  /** 1 is the normal pace of animations, 2 twice as fast, and 0 instant. */
  get speed() {
    return this.#effects.speed;
  }

  set speed(factor) {
    this.#effects.speed = factor;
  }

  /**
   * Draws the map; called again, it changes only the language.
   * @param {Box} box
   * @param {Namer} name
   */
  setup(box, name) {
    this.#built ??= this.#build(box);
    const { atlas } = this.#built;
    this.#pieces = new Pieces(atlas, name, () => this.#printedAreas());
    this.#printed = undefined;
    this.#layers.names.replaceChildren(...regionNames(atlas, name), ...placeNames(atlas, name));
    this.#layers.pieces.replaceChildren(this.#pieces.layer);
    this.#layers.characters.replaceChildren(this.#pieces.characterLayer);
    this.show(this.#position);
    this.mark(this.#marks);
  }

  /** @param {Position} position */
  show(position) {
    const first = !this.#position.characters;
    this.#position = position;
    if (!this.#pieces) return;
    const changed = this.#pieces.show(position);
    for (const [id, words] of changed) this.#element(id)?.setAttribute("aria-label", words);
    if (changed.size) {
      for (const [id, button] of this.#map.buttons) {
        if (id in this.#map.atlas.board.regions) movePlate(button, this.#pieces.at(id));
      }
      this.#tag(this.#pieces);
    }
    this.#flag(this.#pieces.characters, this.#marks.characters);
    const frodo = position.characters?.[RING_BEARER];
    if (first && frodo) this.#map.camera.reveal(this.#map.atlas.at(frodo), false);
  }

  /** @param {Marks} marks Replaces every highlight. */
  mark(marks) {
    this.#marks = marks;
    if (!this.#pieces) return;
    const { atlas, buttons } = this.#map;
    const regions = Object.keys(marks.regions ?? {}).filter((id) =>
      isPickable(marks.regions?.[id]),
    );
    this.#layers.under.replaceChildren(...marksUnder(atlas, marks));
    this.#tag(this.#pieces);
    this.#layers.grounds.replaceChildren(...regions.map((id) => regionGround(atlas, id)));
    this.#flag(buttons, { ...marks.locations, ...marks.regions });
    this.#flag(this.#pieces.characters, marks.characters);
  }

  /**
   * @param {{characters?: string[], troops?: Record<string, number>, from: string, to: string}} party
   */
  travel({ characters = [], troops = {}, from, to }) {
    const armies = Object.keys(troops).filter((army) => troops[army]);
    const badges = armies.map((army) => troopBadge(army, troops[army]));
    const party = abreast([...badges, ...characters.map(characterToken)]);
    return this.#slide(party, [...armies, ...characters], from, to);
  }

  /** @param {{from: string, to: string, count: number}[]} columns Shadow troops, all at once. */
  async march(columns) {
    await Promise.all(
      columns.map(({ from, to, count }) =>
        this.#slide(troopBadge("shadow", count), ["shadow"], from, to),
      ),
    );
  }

  /** @param {{from: string, to: string, count?: number}} nazgul */
  fly({ from, to, count = 1 }) {
    return this.#slide(flock(count), ["nazgul"], from, to);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  gaze(from, to) {
    return this.#slide(eyeToken(), ["eye"], from, to);
  }

  /**
   * @param {string} id A location or a region.
   * @param {string} kind battle, fall, capture, search, ping, added or removed.
   */
  pulse(id, kind) {
    return this.#effects.pulse(this.#pieces?.at(id) ?? this.#map.atlas.at(id), kind);
  }

  /** @param {string} lineId */
  glow(lineId) {
    return this.#effects.flash(litLine(this.#map.atlas, lineId));
  }

  /** Finishes every running animation. */
  skip() {
    this.#effects.skip();
  }

  /** @param {string} id A location, region or character, to bring into view. */
  reveal(id) {
    const place = this.#placeOf(id);
    if (!this.#element(place)) return;
    this.#map.camera.reveal(this.#map.atlas.at(place), !this.#effects.still);
  }

  /** @param {string} id */
  rectOf(id) {
    return this.#element(id)?.getBoundingClientRect() ?? null;
  }

  /** @param {string} id A location or a region. `board-look` is sent whenever this changes. */
  spotOf(id) {
    return this.#map.camera.inFrame(this.#map.atlas.at(id));
  }

  /** @param {string} id */
  focusOn(id) {
    this.#element(id)?.focus({ preventScroll: true });
  }

  zoomIn() {
    this.#map.camera.zoom(ZOOM_STEP);
  }

  zoomOut() {
    this.#map.camera.zoom(1 / ZOOM_STEP);
  }

  fit() {
    this.#map.camera.fit();
  }

  get #map() {
    if (!this.#built) throw new Error("The board has not been set up.");
    return this.#built;
  }

  /**
   * Three stacked pictures, so that neither a move nor an animation repaints the scenery.
   * @param {Box} box
   */
  #build(box) {
    const atlas = new Atlas(box);
    const { size } = box.layout;
    const buttons = placeButtons(atlas);
    this.#layers.buttons.append(...buttons.values());
    const viewBox = `0 0 ${size.join(" ")}`;
    const backdrop = { ...HIDDEN, viewBox, class: "inert" };
    const printed = [drawTerrain(atlas), drawScenery(atlas), drawRoads(atlas), border(size)];
    const sheet = document.createElement("div");
    sheet.className = "map-sheet";
    sheet.append(
      svg("svg", backdrop, ...printed.flat()),
      svg("svg", { viewBox, role: "presentation" }, ...Object.values(this.#layers)),
      svg("svg", backdrop, this.#effects.layer),
    );
    this.replaceChildren(sheet);
    this.role = "group";
    this.tabIndex = 0;
    this.#listen();
    return { atlas, buttons, camera: new Camera(this, sheet, size) };
  }

  #printedAreas() {
    this.#printed ??= [...nameAreas(this.#layers.names), ...tollAreas(this.#map.atlas)];
    return this.#printed;
  }

  /** @param {Pieces} pieces */
  #tag(pieces) {
    const { atlas } = this.#map;
    const room = new Room(atlas.layout.size, [...this.#printedAreas(), ...pieces.areas]);
    const { threads, tags } = marksOver(atlas, this.#marks, room);
    this.#layers.threads.replaceChildren(...threads);
    this.#layers.over.replaceChildren(...tags);
  }

  /** @param {string} id */
  #element(id) {
    return this.#built?.buttons.get(id) ?? this.#pieces?.characters.get(id);
  }

  /** @param {string} id A place, or a character who stands in one. */
  #placeOf(id) {
    return this.#position.characters?.[id] ?? id;
  }

  /**
   * @param {Map<string, SVGElement>} elements
   * @param {Record<string, Mark>} marks
   */
  #flag(elements, marks = {}) {
    for (const [id, element] of elements) {
      const kind = marks[id]?.kind;
      if (kind === element.dataset.mark) continue;
      if (kind) element.dataset.mark = kind;
      else delete element.dataset.mark;
      element.tabIndex = kind === "target" ? 0 : -1;
    }
  }

  /**
   * @param {SVGElement} piece
   * @param {string[]} kinds The pieces that it stands in for, which fade while it is on its way.
   * @param {string} from
   * @param {string} to
   */
  async #slide(piece, kinds, from, to) {
    const left = kinds.flatMap((kind) => this.#pieces?.find(from, kind) ?? []);
    for (const token of left) token.classList.add("travelling");
    await this.#effects.slide(piece, this.#map.atlas.way(from, to));
    for (const token of left) token.classList.remove("travelling");
  }

  #listen() {
    /** @param {Event} event */
    const under = (event) => pickAt(this.#map.atlas, event.target);
    this.addEventListener("click", (event) => {
      // A click made by assistive technology follows no press of its own.
      const gesture = event.detail > 0 && (this.#map.camera.dragged || this.#longPressed);
      if (!gesture) this.#pick(under(event));
    });
    this.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.#hover(under(event));
    });
    this.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") this.#hover(null);
    });
    this.addEventListener("pointerdown", (event) => {
      this.#longPressed = false;
      if (event.pointerType === "touch") this.#awaitLongPress(under(event));
    });
    for (const type of ["pointerup", "pointercancel"]) {
      this.addEventListener(type, () => clearTimeout(this.#pressTimer));
    }
    this.addEventListener("contextmenu", (event) => {
      if (this.#longPressed) event.preventDefault();
    });
    this.addEventListener("focusin", (event) => {
      const pick = under(event);
      if (!pick || !this.querySelector(":focus-visible")) return;
      this.#map.camera.reveal(this.#map.atlas.at(this.#placeOf(pick.id)), false);
      this.#hover(pick);
    });
    this.addEventListener("focusout", (event) => {
      if (under(event)?.id === this.#hovered?.id) this.#hover(null);
    });
    this.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (!this.#key(event.key, under(event))) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** @param {Pick | null} pick */
  #awaitLongPress(pick) {
    this.#hover(null);
    clearTimeout(this.#pressTimer);
    this.#pressTimer = window.setTimeout(() => {
      this.#longPressed = !this.#map.camera.dragged;
      if (this.#longPressed) this.#hover(pick);
    }, LONG_PRESS_MS);
  }

  /**
   * @param {string} key
   * @param {Pick | null} focused
   * @returns {boolean} Whether the key was the board's.
   */
  #key(key, focused) {
    const { atlas } = this.#map;
    if (key in DIRECTIONS) {
      const start =
        this.#position.characters?.[RING_BEARER] ?? Object.keys(atlas.board.locations)[0];
      const next = focused ? neighbour(atlas, this.#placeOf(focused.id), DIRECTIONS[key]) : start;
      if (next) this.focusOn(next);
    } else if (focused && (key === "Enter" || key === " ")) this.#pick(focused);
    else if (key === "+" || key === "=") this.zoomIn();
    else if (key === "-") this.zoomOut();
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  /**
   * What cannot itself be picked yields to the pickable place that it stands in.
   * @param {Pick | null} pick
   */
  #pick(pick) {
    if (!pick) return;
    const place = this.#placeOf(pick.id);
    const region = this.#map.atlas.board.locations[place]?.region ?? place;
    /** @type {Pick[]} */
    const nested = [pick, { kind: "location", id: place }, { kind: "region", id: region }];
    const wanted = nested.find(({ kind, id }) => isPickable(this.#marks[`${kind}s`]?.[id]));
    this.dispatchEvent(new CustomEvent("board-pick", { bubbles: true, detail: wanted ?? pick }));
  }

  /** @param {Pick | null} pick */
  #hover(pick) {
    if (pick?.id === this.#hovered?.id) return;
    this.#hovered = pick;
    this.dispatchEvent(new CustomEvent("board-hover", { bubbles: true, detail: pick }));
  }
}

customElements.define("game-board", GameBoard);
