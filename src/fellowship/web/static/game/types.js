// What the server tells the page (see fellowship.web.view), and what the page keeps beside it.

/** @import {Box as MapBox, Position as MapPosition} from "../board/types.js" */
/** @import {State as Answer} from "../lib/connection.js" */

/** @typedef {{kind: "location" | "region" | "character" | "card", id: string}} Target */
/** @typedef {[value: number, chance: number][]} Spread */

/**
 * @typedef {object} Odds
 * @property {string} kind search, battle or ordeal
 * @property {string} location
 * @property {number} dice
 * @property {Spread} hope What is lost, as are the two sides' troops.
 * @property {Spread} shadow
 * @property {Spread} friendly
 * @property {number} haven_falls
 * @property {number} game_lost
 */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {number | null} seat
 * @property {string} verb
 * @property {Record<string, any>} fields
 * @property {string} label
 * @property {string | null} by The character whose action or ability it is.
 * @property {Target[]} targets
 * @property {string[]} cost
 * @property {Odds | null} [odds]
 * @property {import("./parts/odds.js").Loss[]} [losses] Hope that it costs for certain.
 * @property {boolean} [loses] It loses the game for certain.
 * @property {boolean} [goes_on] It only lets play go on.
 * @property {boolean} [seals] It is the last action, and the draw follows at once.
 * @property {boolean} [asks] A question about the party or the payment follows.
 * @property {number} [probability] Of a die or card that is entered by hand.
 */

/** @typedef {{id: string, card: string | null, travels: boolean, why_not: string | null}} Action */

/**
 * @typedef {object} Actor
 * @property {string} id
 * @property {number} taken
 * @property {number} left
 * @property {number} free
 * @property {boolean} free_travel
 * @property {Action[]} actions
 * @property {Record<string, string[]>} reach The shortest route to each place within reach.
 */

/**
 * @typedef {object} Part
 * @property {string} kind
 * @property {number} have
 * @property {number} need
 * @property {string[]} places
 * @property {string | null} subject
 * @property {number} way
 * @property {string} text
 */

/** @typedef {{id: string, done: boolean, parts: Part[]}} Objective */

/**
 * @typedef {object} Forecast
 * @property {number} skies_darken
 * @property {number} shadow_cards
 * @property {{card: string, chance: number, advance: number, reinforce: number}[]} next_cards
 * @property {Record<string, {next_card: number, cards: number, needs_darkening: boolean}>} havens
 * @property {Odds} search
 * @property {Odds} final
 */

/**
 * @typedef {object} View
 * @property {{kind: string, seat: number | null, fields: any, text: string} | null} prompt
 * @property {Move[]} moves
 * @property {Actor[]} actors
 * @property {Record<"main" | "side", [left: number, of: number]> | null} pips
 * @property {Objective[]} objectives
 * @property {Forecast | null} forecast
 * @property {Odds | null} roll
 * @property {string[]} stops The stop settings under which play waits here.
 * @property {Record<string, number>} supply
 * @property {number} player_cards
 * @property {number} shadow_cards
 */

/** @typedef {{characters: string[], hand: string[], tokens: Record<string, number>}} Player */
/** @typedef {{kind: string, location: string, faces: string[]}} Roll */

/**
 * @typedef {Required<MapPosition> & {
 *   hope: number, threat: number, difficulty: string, players: Player[],
 *   turn: {player: number, phase: string, acting?: string, solo?: string},
 *   player_discard: string[], shadow_discard: string[], shadow_deck?: {back?: string}[],
 *   roll?: Roll, pending?: object[]}} Position
 */

/** @typedef {Omit<Answer, "view" | "position"> & {view: View, position: Position}} Game */
/** @typedef {{kind: string, text: string | null, place: string | null} & Record<string, any>} Happening */
/** @typedef {{move: string, seat: number | null, opens: boolean, version?: number, events: Happening[]}} Entry */

/**
 * @typedef {object} Card
 * @property {string} kind region, event, darkening, shadow, special, character or objective
 * @property {string} title
 * @property {[heading: string, sentences: string][]} text
 * @property {[heading: string, sentences: string][]} [solo_text] If a solo game changes it.
 * @property {string} region These five are only on the kinds of card that have them.
 * @property {string} symbol
 * @property {number} number
 * @property {string} line
 * @property {string} location
 */

/**
 * @typedef {MapBox & {cards: Record<string, Card>, most_hope: number, threat_rates: number[],
 *   hand_limit: number, hardest: string, dice: Record<string, string[]>}} Box
 */

/**
 * @typedef {object} Story What is being told, while the players watch.
 * @property {string} title
 * @property {string[]} cards
 * @property {string | null} half The half of a shadow card that applies.
 * @property {Roll | null} roll
 * @property {string[]} lines
 */

/**
 * @typedef {object} State
 * @property {Box} box
 * @property {Game} game The server's answer that is on show.
 * @property {Entry[]} log
 * @property {Position} position The pieces on show, which trail the game's while they move.
 * @property {Story | null} story
 * @property {number} seen The version up to which the players have followed what happened.
 * @property {boolean} passing The page is about to go on by itself.
 * @property {string | null} selected The character whose actions are on offer.
 * @property {{verb: string, by: string | null} | null} action The one whose options are on offer.
 * @property {(Target & {index: number})[]} picks What has been pointed at, towards a move.
 * @property {string | null} pinned The objective whose places stay lit.
 * @property {((move: Move) => boolean) | null} filter
 */

export {};
