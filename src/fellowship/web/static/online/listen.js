// The connection's events, with their types.

/**
 * @typedef {import("../lib/connection.js").State} State
 * @typedef {object} Events
 * @property {{state: State, previous: State | null}} state
 * @property {import("../lib/connection.js").Status} status
 * @property {{lines: import("../lib/connection.js").ChatLine[], backlog: boolean}} chat
 * @property {{member: number, name: string, location: string}} point
 * @property {{kind: string, member: number | null, name: string}} refused
 */

/**
 * @template {keyof Events} Type
 * @param {import("../lib/connection.js").Connection} connection
 * @param {Type} type
 * @param {(detail: Events[Type]) => void} callback
 */
export function listen(connection, type, callback) {
  connection.addEventListener(type, (event) => callback(/** @type {CustomEvent} */ (event).detail));
}
