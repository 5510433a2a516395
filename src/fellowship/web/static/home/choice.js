// A set-up being chosen, and how it travels: to the server, and as a link.
// What it comes to, and whether it can be played, is for the server to say.

import { href } from "../lib/address.js";
import { t } from "../lib/words.js";

/** @import {NewGame, Options, Preview} from "payloads" */

/**
 * @typedef {object} Choice What is switched off or has no seat stays here, for a change of mind.
 * @property {number} players
 * @property {string} difficulty
 * @property {string | null} scenario
 * @property {boolean} ownObjectives
 * @property {string[] | null} objectives null until the players first choose them
 * @property {boolean} ownCharacters
 * @property {string[]} roster the chosen characters, in the order of the seats
 * @property {number | null} rosterFor the number of players for whom it was arranged
 * @property {string[]} names
 * @property {number[]} computers the seats that the computer plays
 * @property {string} seed as typed
 * @property {boolean} online
 */

export const FIRST_GAME = { players: 2, difficulty: "introductory", scenario: "first_game" };
const SEED = /^(-?\d+)?$/;

/**
 * What is amiss in the fields that are typed, a sentence each.
 * @param {Choice} choice
 */
export function slips({ seed, online, names }) {
  const found = [];
  // Longer numbers lose digits in JavaScript.
  if (!SEED.test(seed) || !Number.isSafeInteger(Number(seed))) found.push(t("home-fault-seed"));
  if (online && !names[0]?.trim()) found.push(t("home-fault-name"));
  return found;
}

/**
 * Online, the first seat is the host's.
 * @param {Choice} choice
 * @param {number} seat
 */
export function isComputer({ computers, players, online }, seat) {
  return computers.includes(seat) && seat < players && !(online && seat === 0);
}

/** @param {Choice} choice */
function quest({ players, difficulty, scenario, ownObjectives, objectives }) {
  return { players, difficulty, scenario, objectives: ownObjectives ? objectives : null };
}

/**
 * The body of `POST /api/setup/preview` and `/api/setup/hardness`.
 * @param {Choice} choice
 */
export function asDraft(choice) {
  const { ownCharacters, roster, rosterFor, players } = choice;
  return { ...quest(choice), ...(ownCharacters && { roster, refit: rosterFor !== players }) };
}

/**
 * The arguments of `Game.new`, but for the seed.
 * @param {Choice} choice
 * @param {Preview} preview
 */
export function asSetup(choice, { seats }) {
  return { ...quest(choice), characters: choice.ownCharacters ? seats : null };
}

/**
 * The body of `POST /api/games`.
 * @param {Choice} choice
 * @param {Preview} preview
 */
export function asRequest(choice, preview) {
  const { names, seed, online } = choice;
  return {
    ...asSetup(choice, preview),
    online,
    computers: choice.computers.filter((seat) => isComputer(choice, seat)),
    names: Array.from({ length: online ? 1 : choice.players }, (_, seat) =>
      isComputer(choice, seat) ? "" : (names[seat] ?? "").trim(),
    ),
    seed: seed ? Number(seed) : null,
  };
}

/**
 * A link that opens the set-up filled in. Names stay behind.
 * @param {Omit<NewGame, "seed"> & {seed: number | string | null}} setup
 */
export function asLink({ players, difficulty, scenario, objectives, characters, seed }) {
  const query = new URLSearchParams({ players: String(players), difficulty: String(difficulty) });
  if (scenario) query.set("scenario", scenario);
  if (objectives) query.set("objectives", objectives.join(" "));
  if (characters) query.set("characters", characters.flat().join(" "));
  query.set("seed", String(seed));
  return new URL(href(`/?${query}`), location.href).href;
}

/**
 * The set-up in a link, or the first game's if there is none.
 * @param {URLSearchParams} query
 * @param {Options} options
 * @returns {{choice: Choice, strange: string[]}} `strange`: what was not understood, and left out
 */
export function fromLink(query, options) {
  /** @type {string[]} */
  const strange = [];
  /**
   * @param {string} key
   * @param {string[]} known
   */
  const read = (key, known) => {
    const words = query.get(key)?.split(" ").filter(Boolean);
    strange.push(...(words ?? []).filter((word) => !known.includes(word)));
    return words ? [...new Set(words)].filter((word) => known.includes(word)) : null;
  };
  const usualScenario = query.size ? null : FIRST_GAME.scenario;
  const players = read("players", Object.keys(options.seat_sizes))?.[0] ?? FIRST_GAME.players;
  const objectives = read("objectives", Object.keys(options.objectives));
  const roster = read("characters", options.characters);
  /** @type {Choice} */
  const choice = {
    players: Number(players),
    difficulty: read("difficulty", Object.keys(options.difficulties))?.[0] ?? FIRST_GAME.difficulty,
    scenario: read("scenario", Object.keys(options.scenarios))?.[0] ?? usualScenario,
    ownObjectives: objectives !== null,
    objectives,
    ownCharacters: roster !== null,
    roster: roster ?? [],
    rosterFor: roster && Number(players),
    names: [],
    computers: [],
    seed: query.get("seed") ?? "",
    online: false,
  };
  return { choice, strange };
}
