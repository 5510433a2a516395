// A set-up being chosen: what is wrong with it, and how it travels as a link.
// The figures are the server's, and the engine has the last word on what can be played.

import { t } from "../lib/words.js";

/**
 * @typedef {object} Options What there is to choose from.
 * @property {Record<string, {skies_darken: number, objectives: number}>} difficulties
 * @property {Record<string, Scenario>} scenarios
 * @property {string[]} characters
 * @property {Record<string, {needs: string | null, apart_from_frodo: boolean}>} objectives
 * @property {Record<string, number>} seat_sizes by the number of players
 * @property {import("./hardness.js").WinRate[]} win_rates
 *
 * @typedef {{difficulties: string[], objectives: string[], characters: string[][], solo: string[]}} Scenario
 *
 * @typedef {object} Choice
 * @property {number} players
 * @property {string} difficulty
 * @property {string | null} scenario
 * @property {string[] | null} objectives those besides the Ring, if the players choose them
 * @property {string[][] | null} characters by seat, if the players choose them
 * @property {string[]} names
 * @property {number[]} computers the seats that the computer plays
 * @property {string} seed as typed
 * @property {boolean} online
 */

export const RING = "destroy_the_ring";
export const FRODO = "frodo_sam";
export const FIRST_GAME = { players: 2, difficulty: "introductory", scenario: "first_game" };
// Longer numbers lose digits in JavaScript.
const SEED = /^(-?\d+)?$/;

/**
 * The objectives that are known before the game starts.
 * @param {Choice} choice
 * @param {Options} options
 */
export function fixedObjectives({ objectives, scenario }, { scenarios }) {
  return [RING, ...(objectives ?? (scenario ? scenarios[scenario].objectives : []))];
}

/**
 * @param {Choice} choice
 * @param {Options} options
 */
function neededCharacters(choice, options) {
  return [
    ...new Set(
      fixedObjectives(choice, options).flatMap((id) => options.objectives[id].needs ?? []),
    ),
  ];
}

/**
 * The characters that a scenario deals, if it names any.
 * @param {string | null} scenario
 * @param {number} players
 * @param {Options} options
 */
export function scenarioSeats(scenario, players, { scenarios }) {
  if (!scenario || !scenarios[scenario].characters.length) return null;
  const { solo, characters } = scenarios[scenario];
  return players === 1 ? [solo] : characters.slice(0, players);
}

/**
 * Fill every seat: with those chosen so far, then as in a first game, making room for the needed.
 * @param {Choice} choice
 * @param {Options} options
 */
export function suggestedSeats(choice, options) {
  const size = options.seat_sizes[choice.players];
  const usual = scenarioSeats(FIRST_GAME.scenario, choice.players, options) ?? [];
  const needed = neededCharacters(choice, options);
  const wanted = [...(choice.players === 1 ? [FRODO] : []), ...(choice.characters ?? []), ...usual];
  const cast = [...new Set(wanted.flat())].slice(0, choice.players * size);
  for (const who of needed.filter((who) => !cast.includes(who))) {
    const spare = cast.findLastIndex((other) => !needed.includes(other));
    if (spare >= 0) cast[spare] = who;
  }
  return Array.from({ length: choice.players }, (_, seat) =>
    cast.slice(seat * size, (seat + 1) * size),
  );
}

/**
 * Why this set-up cannot be played, a sentence a reason.
 * @param {Choice} choice
 * @param {Options} options
 */
export function faults(choice, options) {
  const { players, characters, seed, online, names } = choice;
  const needed = neededCharacters(choice, options);
  const room = players * options.seat_sizes[players];
  const found = [];
  if (needed.length > room)
    found.push(t("home-fault-room", { needed, count: needed.length, room }));
  else if (characters) {
    for (const objective of fixedObjectives(choice, options)) {
      const { needs: who, apart_from_frodo: apart } = options.objectives[objective];
      if (!who) continue;
      const seat = characters.find((seat) => seat.includes(who));
      if (!seat) found.push(t("home-fault-missing", { objective, who }));
      else if (apart && players > 1 && seat.includes(FRODO)) {
        found.push(t("home-fault-apart", { objective, who }));
      }
    }
  }
  if (!SEED.test(seed) || !Number.isSafeInteger(Number(seed))) found.push(t("home-fault-seed"));
  if (online && !names[0]?.trim()) found.push(t("home-fault-name"));
  return found;
}

/**
 * Online, the first seat is the host's.
 * @param {Pick<Choice, "computers" | "players" | "online">} choice
 * @param {number} seat
 */
export function isComputer({ computers, players, online }, seat) {
  return computers.includes(seat) && seat < players && !(online && seat === 0);
}

/**
 * The body of `POST /api/games`.
 * @param {Choice} choice
 */
export function asRequest({ names, seed, ...choice }) {
  const named = Array.from({ length: choice.online ? 1 : choice.players }, (_, seat) =>
    isComputer(choice, seat) ? "" : (names[seat] ?? ""),
  );
  const computers = choice.computers.filter((seat) => isComputer(choice, seat));
  return {
    ...choice,
    computers,
    names: named.map((name) => name.trim()),
    seed: seed ? Number(seed) : null,
  };
}

/**
 * A link that opens the set-up filled in. Names stay behind.
 * @param {Choice} choice
 */
export function asLink({ players, difficulty, scenario, objectives, characters, seed }) {
  const query = new URLSearchParams({ players: String(players), difficulty });
  if (scenario) query.set("scenario", scenario);
  if (objectives) query.set("objectives", objectives.join(" "));
  if (characters) query.set("characters", characters.flat().join(" "));
  query.set("seed", seed);
  return `${location.origin}/?${query}`;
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
  /** @type {Choice} */
  const choice = {
    players: Number(read("players", Object.keys(options.seat_sizes))?.[0] ?? FIRST_GAME.players),
    difficulty: read("difficulty", Object.keys(options.difficulties))?.[0] ?? FIRST_GAME.difficulty,
    scenario: read("scenario", Object.keys(options.scenarios))?.[0] ?? usualScenario,
    objectives:
      read("objectives", Object.keys(options.objectives))?.filter((id) => id !== RING) ?? null,
    characters: read("characters", options.characters)?.map((who) => [who]) ?? null,
    names: [],
    computers: [],
    seed: query.get("seed") ?? "",
    online: false,
  };
  if (choice.characters) choice.characters = suggestedSeats(choice, options);
  return { choice, strange };
}
