// What the server tells of a past game (see fellowship.review).

/** @import {Entry, Position} from "../game/types.js" */
/** @import {Summary} from "../home/games.js" */
/** @import {Reason, Step} from "../partner/plan.js" */

/** @typedef {{number: number, start: number, end: number}} Turn Its first and last moments. */

/**
 * @typedef {object} Account
 * @property {number} version
 * @property {Summary} summary
 * @property {Record<string, any>} setup
 * @property {Position} position The last.
 * @property {Record<string, unknown>[]} changes For each entry, what it changed as it was before.
 * @property {number} first The moment at which the first turn begins; past the last if it has not.
 * @property {Turn[]} turns
 * @property {Entry[]} log
 * @property {{until: number, names: string[]}[]} former_names
 */

/**
 * @typedef {object} Choice The run of moves that mattered most in a turn, beside the planner's.
 * @property {number} moment
 * @property {number} points Gained on the planner's.
 * @property {boolean} agreed
 * @property {Step[]} played
 * @property {Step[]} planned
 * @property {Reason[]} reasons
 */

/**
 * @typedef {object} Swing What a turn did to the chance of winning.
 * @property {number} number
 * @property {number} before
 * @property {number} after
 * @property {number} decisions
 * @property {number} luck
 * @property {number} unsplit
 * @property {Record<"change" | "decisions" | "luck" | "unsplit", number>} points Whole ones, of
 *   which the last three add up to the first.
 * @property {Choice | null} choice
 */

/** @typedef {{done: boolean, swings: Swing[], turning_points: number[]}} Verdict */

/**
 * @typedef {object} State
 * @property {Account} account
 * @property {Verdict} verdict As far as it has come.
 * @property {string | null} trouble Why the verdict has stopped coming.
 * @property {number} moment How many entries lead to the position on show.
 * @property {boolean} opening Where one turn ends and the next begins, whether the next is meant.
 * @property {"played" | "planned" | null} drawn Whose moves are on the map.
 */

export {};
