/** The modes of play. Whatever differs between them is stated by the mode, so no other code asks which it is. */

/** @import { Result, Rules, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { ResultDetails } from "../panels/result.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { isKnownRule } from "../../rules/builds.js";
import { isKnownGame } from "../../rules/games.js";
import { race } from "./race.js";
import { solo } from "./solo.js";
import { turns } from "./turns.js";

/**
 * @typedef {object} Mode
 * @property {boolean} isShared Whether others play too, and so may be waiting.
 * @property {(rules: Rules) => boolean} isScored
 * @property {(client: RoomClient) => number | null} whoseTurn Null if anyone may play.
 * @property {(room: Pick<Snapshot, "rated" | "seats">) => string} title
 * @property {(deal: string) => string} nameDeal A deal that is known by its number.
 * @property {() => string} continueLabel For the way back to an unfinished game.
 * @property {(room: Snapshot) => string} tellScores For a screen reader.
 * @property {(room: Snapshot, result: Result) => string} explain Why the game ended.
 * @property {(context: RoomContext, room: Snapshot) => Parts} parts Only once none is among the `missingParts`.
 */

/**
 * @typedef {object} Parts What a mode puts around the board.
 * @property {Part[]} scoreboard
 * @property {Command[]} commands
 * @property {Part[]} overlays
 * @property {Part[]} notices
 * @property {ResultDetails} result
 */

/** @type {Record<Snapshot["mode"], Mode>} */
const MODES = { solo, race, turns };

/** @param {Pick<Snapshot, "mode">} game One that `isKnown`. */
export const modeOf = ({ mode }) => MODES[mode];

/**
 * A newer server may name a mode or a game that this page does not have.
 * @param {Pick<Snapshot, "mode" | "rules">} game
 */
export const isKnown = ({ mode, rules }) => Object.hasOwn(MODES, mode) && isKnownGame(rules);

/** @param {Pick<Snapshot, "mode" | "rules" | "pile_rules">} room */
export const canDraw = (room) => isKnown(room) && Object.values(room.pile_rules).every(isKnownRule);
