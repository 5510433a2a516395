// What the build made. Its addresses are relative to the site's folder.

/**
 * @typedef {object} Release
 * @property {string} python the folder of Pyodide and the libraries
 * @property {string} app the folder of all that is ours
 * @property {string[]} pages the names of the page's documents
 * @property {string[]} answers the requests whose answers never change, and are files
 */

/** @type {Release} */
export const release = JSON.parse(document.querySelector("#release")?.textContent ?? "");
