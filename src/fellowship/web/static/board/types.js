/** What the board is handed. It knows no rules: it draws these and reports what is picked. */

/** @import {Board, Layout, Position as Whole, Toll as Printed} from "payloads" */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */
/** @typedef {Omit<Printed, "between">} Toll */
/** @typedef {(id: string) => string} Namer */
/** @typedef {{kind: "location" | "region" | "character", id: string}} Pick */

/** @typedef {{board: Board, layout: Layout}} Box */
/** @typedef {"eye" | "nazgul" | "shadow" | "troops" | "sites" | "characters"} Pieces */
/** @typedef {{[Key in Pieces]?: Whole[Key]}} Position */

/**
 * @typedef {object} Mark
 * @property {string} kind target, far, selected, focus, objective or danger.
 * @property {Toll | Record<string, number> | null} [toll]
 * @property {string | null} [label]
 */

/** @typedef {{from: string, to: string, character?: string | null, step: number}} PlanStep */

/**
 * @typedef {object} Marks
 * @property {Record<string, Mark>} [locations]
 * @property {Record<string, Mark>} [regions]
 * @property {Record<string, Mark>} [characters]
 * @property {string[]} [lines]
 * @property {Record<string, number>} [warnings] The chance that each haven falls next; 0 if only later.
 * @property {string[]} [route]
 * @property {PlanStep[]} [plan]
 */

export {};
