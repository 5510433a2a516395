// Joining a game that is under way. The server stores nothing until its position is used.

import { go } from "../lib/address.js";
import { api, keepToken } from "../lib/api.js";
import { language, t } from "../lib/words.js";
import { settle } from "./editor/draft.js";
import { openEditor } from "./editor/editor.js";
import { Kept } from "./editor/kept.js";

/** @typedef {import("./editor/kept.js").Work & {names: string[], computers: number[]}} Joining */

/** @type {Kept<Joining>} */
const kept = new Kept("joining");

/** The game whose position is half entered, if there is one. */
export const unfinished = () => kept.read();

/**
 * Open the editor on the starting board.
 * @param {import("payloads").NewGame} request The set-up form's.
 */
export async function beginJoining(request) {
  const {
    players,
    difficulty,
    scenario,
    objectives,
    characters,
    names = [],
    computers = [],
  } = request;
  const body = { players, difficulty, scenario, objectives, characters };
  const draft = { ...(await api("POST", "/api/companion/opening", { body })), dealing: true };
  settle(draft);
  await goOnJoining({ draft, names, computers });
}

/** @param {Joining} work */
export async function goOnJoining(work) {
  const { names, computers } = work;
  await openEditor({
    title: t("companion-join"),
    box: await api("GET", `/api/box/${language()}`),
    names: names.map((name, seat) => (computers.includes(seat) ? t("partner-name") : name)),
    kept,
    work,
    faults: (position) => api("POST", "/api/companion/faults", { body: { position } }),
    async use(position) {
      const body = { position, names, computers };
      const { id, token } = await api("POST", "/api/companion/games", { body });
      keepToken(id, token);
      go(`/game/${id}`);
      return true;
    },
  });
}
