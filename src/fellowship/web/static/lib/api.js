// Requests to the server, and the tokens that this browser holds. See docs/http.md.

import { here, showAddress, subjectOfPage } from "./address.js";
import { transport } from "./transport.js";
import { has, t } from "./words.js";

const TOKEN = "fellowship.token.";
const OWNER_KEY = "fellowship.owner";
const PLAYER_KEY = "fellowship.player";
const PATIENCE_MS = 30_000;

/** @import {Admission, Joining, NewGame, Problem} from "payloads" */
/** @import {AnswerOf, BodyOf, Known, OfGame} from "routes" */

/**
 * @template [Body=unknown]
 * @typedef {{ body?: Body, token?: string | null, raw?: Blob }} Options
 */

/** A refusal, or with status 0 no answer at all. Its message is ready to show. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} [detail]
   */
  constructor(status, code, detail) {
    super(detail ?? (has(`server-${code}`) ? t(`server-${code}`, { status }) : code));
    this.status = status;
    this.code = code;
  }
}

/** Tells this browser's record from other people's. The owner's goes by the owner's key. */
function playerKey() {
  if (!localStorage.getItem(PLAYER_KEY))
    localStorage.setItem(PLAYER_KEY, crypto.getRandomValues(new Uint32Array(6)).join("-"));
  return String(localStorage.getItem(PLAYER_KEY));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 */
async function request(method, path, { body, token, raw }) {
  const headers = new Headers({ "Accept-Language": document.documentElement.lang });
  const ownerKey = localStorage.getItem(OWNER_KEY);
  headers.set("X-Player-Key", playerKey());
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  if (ownerKey) headers.set("X-Owner-Key", encodeURIComponent(ownerKey));
  const type = body === undefined ? raw?.type : "application/json";
  if (type) headers.set("Content-Type", type);
  try {
    const response = await transport.fetch(path, {
      method,
      headers,
      body: raw ?? JSON.stringify(body),
      signal: raw ? null : AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    if (response.ok) return text;
    // A proxy's own errors are not JSON.
    const ours = response.headers.get("Content-Type") === "application/json";
    /** @type {Partial<Problem>} */
    const { code = "failed", detail } = ours ? JSON.parse(text) : {};
    throw new ApiError(response.status, code, detail);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "unreachable");
  }
}

/** @param {string} text */
const parsed = (text) => (text ? JSON.parse(text) : null);

/**
 * @template {string} Method
 * @template {string} Path
 * @param {Method & Known<`${Method} ${Path}`>} method
 * @param {Path} path
 * @param {Options<BodyOf<`${Method} ${Path}`>>} [options]
 * @returns {Promise<AnswerOf<`${Method} ${Path}`>>}
 */
export async function api(method, path, options = {}) {
  return parsed(await request(method, path, options));
}

/**
 * A route of one game, with the token that is held for it.
 * @template {string} Method
 * @template {string} Path
 * @param {string} id
 * @param {Method & Known<OfGame<Method, Path>>} method
 * @param {Path} subpath
 * @param {BodyOf<OfGame<Method, Path>>} [body]
 * @returns {Promise<AnswerOf<OfGame<Method, Path>>>}
 */
export function gameApi(id, method, subpath, body = undefined) {
  return request(method, gamePath(id, subpath), { body, token: tokenOf(id) }).then(parsed);
}

/**
 * @template {string} Path
 * @param {string} id
 * @param {Path} subpath
 * @returns {`/api/games/${string}${Path}`}
 */
export function gamePath(id, subpath) {
  return `/api/games/${encodeURIComponent(id)}${subpath}`;
}

/** @param {string} id */
export function tokenOf(id) {
  return localStorage.getItem(TOKEN + id);
}

/**
 * @param {string} id
 * @param {string} token
 */
export function keepToken(id, token) {
  localStorage.setItem(TOKEN + id, token);
}

/** @param {string} id */
export function forgetToken(id) {
  localStorage.removeItem(TOKEN + id);
}

/** The ids of the games for which this browser holds a token. */
export function heldGames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(TOKEN));
  return keys.map((key) => key.slice(TOKEN.length));
}

/** @param {Admission} admission */
function admitted({ id, token }) {
  keepToken(id, token);
  return id;
}

/** @param {NewGame} options */
export async function createGame(options) {
  return admitted(await api("POST", "/api/games", { body: options }));
}

/**
 * The try at a date's deal that is under way, or else a new one.
 * @param {string} day
 */
export async function playDay(day) {
  return admitted(await api("POST", `/api/daily/${day}`));
}

/** @param {Blob} file */
export async function importGame(file) {
  return admitted(await api("POST", "/api/imports", { raw: file }));
}

/**
 * Become a stored game's host, as only the server's owner may.
 * @param {string} id
 */
export async function openGame(id) {
  return admitted(await api("POST", gamePath(id, "/open")));
}

/**
 * @param {string} id
 * @param {string} code of an invitation or a handover
 * @param {Joining} [guest]
 */
export async function joinGame(id, code, guest = {}) {
  return admitted(await api("POST", gamePath(id, "/members"), { body: guest, token: code }));
}

/** @param {string} id */
export function saveOf(id) {
  return request("GET", gamePath(id, "/export"), { token: tokenOf(id) });
}

/**
 * Save the game as a file.
 * @param {string} id
 */
export async function downloadGame(id) {
  download(`fellowship-${id}.json`, new Blob([await saveOf(id)], { type: "application/json" }));
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}

export const gameIdOfPage = subjectOfPage;

/**
 * A value from the address after its #, which browsers send to no server.
 * @param {string} name
 */
export function fragment(name) {
  return new URLSearchParams(here().hash.slice(1)).get(name);
}

/**
 * Move a token or the owner's key from the address, where others could read it, to storage.
 * @returns {boolean} whether there was one
 */
function keepSecretsOfAddress() {
  const [token, ownerKey] = [fragment("token"), fragment("owner")];
  if (token) keepToken(gameIdOfPage(), token);
  if (ownerKey) localStorage.setItem(OWNER_KEY, ownerKey);
  if (token || ownerKey) showAddress(here().pathname + here().search);
  return Boolean(token || ownerKey);
}

keepSecretsOfAddress();
// A link that is pasted over the same page does not load it again.
addEventListener("hashchange", () => keepSecretsOfAddress() && location.reload());
