// Where the page is, and going elsewhere. Use these in place of `location` and `history`: on the
// static site a path such as `/game/ID` is not the document's own.

import { transport } from "./transport.js";

const { tab } = transport;

export const { here, href } = transport;

/** @param {string} path */
export function go(path) {
  tab.location.assign(href(path));
}

/** @param {string} path which takes this page's place in the history */
export function goInstead(path) {
  tab.location.replace(href(path));
}

/** @param {string} path which the address is to show, though the page stays */
export function showAddress(path) {
  tab.history.replaceState(null, "", href(path));
}

/**
 * The same, as a step that Back returns from.
 * @param {string} path
 * @param {unknown} note
 */
export function pushAddress(path, note) {
  tab.history.pushState(note, "", href(path));
}

/** @param {unknown} note to be kept with this step of the history, and so through a reload */
export function keepNote(note) {
  tab.history.replaceState(note, "");
}

export function keptNote() {
  return tab.history.state;
}

/** The last part of an address like /game/ID. */
export function subjectOfPage() {
  return here().pathname.split("/")[2] ?? "";
}
