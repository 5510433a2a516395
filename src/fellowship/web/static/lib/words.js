// The page's words: the server's Fluent catalogues, compiled to JSON and formatted here.

import { transport } from "./transport.js";

/** @import {Routes} from "payloads" */

/**
 * @typedef {Routes["GET /api/words/{lang}"]["answer"][string]} Pattern
 * @typedef {string | number | readonly string[] | null | undefined} Value
 * @typedef {Record<string, Value>} Args
 */

export const LANGUAGES = ["en", "pl"];
export const LANGUAGE_KEY = "fellowship.language";

let current = preferred();
let wanted = current;
/** @type {Record<string, Pattern>} */
let messages = {};
let plurals = new Intl.PluralRules(current);
let numbers = new Intl.NumberFormat(current);
/** @type {Set<(language: string) => void>} */
const listeners = new Set();

function stored() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null; // words are needed to say that the browser refuses storage
  }
}

function preferred() {
  const choices = [stored(), navigator.language.slice(0, 2)];
  return choices.find((choice) => choice && LANGUAGES.includes(choice)) ?? "en";
}

export function language() {
  return current;
}

/**
 * Load a language and tell the listeners. One that is named is remembered as the user's choice.
 * @param {string} [chosen]
 */
export async function setLanguage(chosen) {
  const next = chosen ?? current;
  wanted = next;
  const response = await transport.fetch(`/api/words/${next}`);
  if (!response.ok) throw new Error(`the words of "${next}" did not load: ${response.status}`);
  const loaded = await response.json();
  if (wanted !== next) return; // a later choice has overtaken this one
  messages = loaded;
  current = next;
  plurals = new Intl.PluralRules(next);
  numbers = new Intl.NumberFormat(next);
  document.documentElement.lang = next;
  if (chosen) localStorage.setItem(LANGUAGE_KEY, chosen);
  for (const listener of [...listeners]) listener(next);
}

/**
 * Call back after each change of language, until the returned function is called.
 * @param {(language: string) => void} callback
 */
export function onLanguage(callback) {
  listeners.add(callback);
  return () => void listeners.delete(callback);
}

/** @param {string} key a message, or "message.attribute" */
export function has(key) {
  return Object.hasOwn(messages, key);
}

/**
 * A message as plain text. A missing one shows its key, and is an error in the console.
 * @param {string} key
 * @param {Args} [args]
 * @returns {string}
 */
export function t(key, args = {}) {
  const pattern = messages[key];
  if (pattern !== undefined) return shown(evaluate(pattern, args));
  console.error(`no message "${key}" in ${current}`);
  return key;
}

/**
 * What a place, character, card or term is called.
 * @param {string} id
 */
export function name(id) {
  return has(`name-${id}`) ? t(`name-${id}`) : id;
}

/** @param {string | number} value */
function shown(value) {
  return typeof value === "number" ? numbers.format(value) : value;
}

/**
 * @param {Pattern} pattern
 * @param {Args} args
 * @returns {string | number}
 */
function evaluate(pattern, args) {
  if (typeof pattern !== "object") return pattern;
  if (Array.isArray(pattern)) return pattern.map((part) => shown(evaluate(part, args))).join("");
  const { v, m, f = "", a = [], o, s, c = {}, d = "" } = pattern;
  if (m) return t(m, args);
  if (v) {
    const value = args[v] ?? "";
    return typeof value === "object" ? value.join("+") : value;
  }
  if (s === undefined) {
    const values = a.map((each) => evaluate(each, args));
    return call(f, values, o);
  }
  const value = evaluate(s, args);
  const category = typeof value === "number" ? plurals.select(value) : d;
  const key = [String(value), category].find((each) => Object.hasOwn(c, each)) ?? d;
  return evaluate(c[key] ?? "", args);
}

/**
 * The functions of `fellowship.text.catalogue`, and Fluent's own NUMBER.
 * @param {string} called
 * @param {(string | number)[]} values
 * @param {Intl.NumberFormatOptions} [options]
 */
function call(called, [first = "", second, third, fourth], options = {}) {
  if (called === "NUMBER") {
    return Object.keys(options).length ? Number(first).toLocaleString(current, options) : +first;
  }
  if (called === "BEFORE") {
    return (new RegExp(String(second), "i").test(String(first)) ? third : fourth) ?? "";
  }
  const ids = String(first).split("+");
  const pairs = ids.some((id) => has(`name-${id}.plural`));
  /** @param {string[]} items */
  const listed = (items) => joined(items, pairs ? "form-list-with-pairs" : "form-list");
  if (called === "NAME") return listed(ids.map(name));
  if (called === "AGREE") return (ids.length > 1 || pairs ? third : second) ?? "";
  if (called === "COUNT") {
    /** @param {string} id */
    const count = (id) => ids.filter((other) => other === id).length * Number(second ?? 1);
    const kinds = [...new Set(ids)].filter(Boolean);
    return listed(kinds.map((id) => t(`count-${id}`, { count: count(id) })));
  }
  const form = called.toLowerCase();
  return listed(
    ids.map((id) => t(has(`name-${id}.${form}`) ? `name-${id}.${form}` : `form-${form}`, { id })),
  );
}

/**
 * @param {string[]} items
 * @param {string} key
 */
function joined(items, key) {
  const last = items.at(-1) ?? "";
  return items.length > 1 ? t(key, { first: items.slice(0, -1).join(", "), last }) : last;
}

/**
 * @param {{names: string[]}} table
 * @param {number} seat
 */
export function seatName({ names }, seat) {
  return names[seat] || t("form-player", { number: seat + 1 });
}
