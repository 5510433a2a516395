// All games as one file, which has a save or a page of the record on each line. See docs/saves.md.

import { ApiError, api, download, importGame, saveOf } from "../lib/api.js";
import { t } from "../lib/words.js";
import { storedGames } from "./games.js";

const LARGEST_MB = 500;
const MOST_FAULTS = 5;
const NEWLINE = 10;
const OF_THE_RECORD = /^\{\s*"application":\s*"fellowship",\s*"record":/;

/** The oldest first, so that importing them keeps their order. A damaged game gives none. */
async function* saves() {
  for (const { id } of (await storedGames()).toReversed()) {
    yield await saveOf(id).catch((error) => {
      if (!(error instanceof ApiError && error.code === "damaged_game")) throw error;
      return null;
    });
  }
}

/** @returns {Promise<string>} what was done, in words */
export async function exportAll() {
  const lines = [];
  let damaged = 0;
  for await (const save of saves()) {
    if (save) lines.push(save);
    else damaged += 1;
  }
  const day = new Date().toLocaleDateString("sv"); // which is written year first
  const record = (await api("GET", "/api/record/pages")).map((page) => `${JSON.stringify(page)}\n`);
  const file = new Blob([...lines, ...record]);
  if (file.size) download(`fellowship-games-${day}.jsonl`, file);
  const said = [
    t("home-exported-all", { count: lines.length }),
    record.length && t("home-exported-all.record"),
    damaged && t("home-exported-all.damaged", { count: damaged }),
  ];
  return said.filter(Boolean).join(" ");
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function* linesOf(bytes) {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/**
 * Whether its first line is whole, as that of a save that was spread over many lines is not.
 * @param {File} file
 */
export async function isCollection(file) {
  if (file.name.endsWith(".jsonl")) return true;
  const start = await file.slice(0, 1e7).text();
  return OF_THE_RECORD.test(start) || /^\{"application".*\}\r?\n\{"application"/.test(start);
}

/** @param {string} page */
async function importRecord(page) {
  const raw = new Blob([page], { type: "application/json" });
  return (await api("POST", "/api/record/pages", { raw })).added;
}

/**
 * Games that are here already are left out, so it is safe to import a file again.
 * @param {Blob} file
 * @returns {Promise<string>} what was done, in words
 */
export async function importAll(file) {
  if (file.size > LARGEST_MB * 1e6)
    throw new ApiError(413, "too_large", t("server-too-large", { kilobytes: LARGEST_MB * 1000 }));
  /** @type {(string | undefined)[]} */
  const here = [];
  for await (const save of saves()) here.push(save?.trim());
  const faults = [];
  let [line, added, known, results] = [0, 0, 0, 0];
  for (const bytes of linesOf(new Uint8Array(await file.arrayBuffer()))) {
    line += 1;
    const save = new TextDecoder().decode(bytes).trim();
    if (!save) continue;
    if (here.includes(save)) {
      here.splice(here.indexOf(save), 1);
      known += 1;
      continue;
    }
    try {
      if (OF_THE_RECORD.test(save)) results += await importRecord(save);
      else {
        await importGame(new Blob([bytes]));
        added += 1;
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      faults.push(t("home-imported-all.fault", { line, cause: error.message }));
      // One bad save need not keep the others out; anything else would fail them all.
      if (error.status === 422 && faults.length < MOST_FAULTS) continue;
      faults.push(t("home-imported-all.stopped"));
      break;
    }
  }
  const record = results ? [t("home-imported-all.record", { count: results })] : [];
  return [t("home-imported-all", { added, known }), ...record, ...faults].join("\n");
}
