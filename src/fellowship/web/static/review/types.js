// What the review keeps beside the server's payloads.

/** @import {Account, Verdict} from "payloads" */

/**
 * @typedef {object} State
 * @property {Account} account
 * @property {Verdict} verdict As far as it has come.
 * @property {boolean} harder Whether the planner thinks harder for it.
 * @property {string | null} trouble Why the verdict has stopped coming.
 * @property {number} moment How many entries lead to the position on show.
 * @property {boolean} opening Where one turn ends and the next begins, whether the next is meant.
 * @property {"played" | "planned" | null} drawn Whose moves are on the map.
 */

export {};
