// What the game screen keeps beside the server's payloads.

/** @import {Answer, Box, Entry, Happening, Move, Position, Roll, Target, View} from "payloads" */

/** @typedef {Answer & {view: View}} Game */
/** @typedef {Pick<Roll, "kind" | "location" | "cause" | "faces"> & {dice?: number}} Dice */

/**
 * A function for each of some kinds of event.
 * @template Given, Result
 * @typedef {{[Kind in Happening["kind"]]?:
 *   (given: Given, event: Extract<Happening, {kind: Kind}>) => Result}} ByKind
 */

/**
 * @typedef {object} Story What is being told, while the players watch.
 * @property {string} title
 * @property {string[]} cards
 * @property {string | null} half The half of a shadow card that applies.
 * @property {Dice | null} roll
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
 * @property {number} missed The version up to which things happened in their absence.
 * @property {boolean} passing The page is about to go on by itself.
 * @property {string | null} selected The character whose actions are on offer.
 * @property {{verb: string, by: string | null} | null} action The one whose options are on offer.
 * @property {(Target & {index: number})[]} picks What has been pointed at, towards a move.
 * @property {string | null} pinned The objective whose places stay lit.
 * @property {((move: Move) => boolean) | null} filter
 */

export {};
