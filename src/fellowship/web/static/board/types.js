/** What the board is handed. It knows no rules: it draws these and reports what is picked. */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */
/** @typedef {{symbol: string, count: number}} Toll */
/** @typedef {(id: string) => string} Namer */
/** @typedef {{kind: "location" | "region" | "character", id: string}} Pick */

/**
 * @typedef {object} Board The contents of board.toml.
 * @property {string[][]} paths
 * @property {(Toll & {between: string[]})[]} tolls
 * @property {Record<string, string[]>} regions
 * @property {Record<string, PrintedLocation>} locations
 * @property {Record<string, string[]>} lines
 */

/** @typedef {{region: string, musters?: string, red?: boolean, site?: string}} PrintedLocation */

/**
 * @typedef {object} Layout The contents of layout.toml.
 * @property {Point} size
 * @property {{between: string[], via: Point[]}[]} routes
 * @property {Record<string, Spot>} locations
 * @property {Record<string, {label: Point, watch: Point, tint: string}>} regions
 * @property {Record<string, Point[]>} outlines
 * @property {Record<string, Point[][]>} scenery
 * @property {Record<string, Point>} ornaments
 */

/** @typedef {{at: Point, label: Point, align: "start" | "middle" | "end", narrow?: boolean}} Spot */
/** @typedef {{board: Board, layout: Layout}} Box */

/**
 * @typedef {object} Position
 * @property {string} [eye]
 * @property {Record<string, number>} [nazgul]
 * @property {Record<string, number>} [shadow]
 * @property {Record<string, Record<string, number>>} [troops]
 * @property {Record<string, string>} [sites]
 * @property {Record<string, string>} [characters]
 */

/**
 * @typedef {object} Mark
 * @property {string} kind target, far, selected, focus, objective or danger.
 * @property {Toll | Record<string, number> | null} [toll]
 * @property {string | null} [label]
 */

/** @typedef {{from: string, to: string, character?: string, step: number}} PlanStep */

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
