/** What surrounds the board is made of parts, which the room's mode chooses. */

/** @import { Event, Snapshot } from "../protocol.js" */
/** @import { Board } from "../board/board.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Mode } from "./modes/index.js" */

/**
 * @typedef {object} Part Built once and updated in place, so that focus and typing survive others' moves.
 * @property {HTMLElement} [element] One without it only listens.
 * @property {(room: Snapshot) => void} [update] Called at each change, and as time passes.
 * @property {(event: Event, before: Snapshot) => void} [happened]
 * @property {() => boolean} [isBusy] Whether a reload would lose something of its own.
 */

/** @typedef {Required<Pick<Part, "element" | "update">>} VisiblePart */

/**
 * @typedef {object} RoomContext What a part may use of the room's screen.
 * @property {RoomClient} client
 * @property {Mode} mode
 * @property {Board} board
 * @property {(words: string) => void} announce Tells a screen reader.
 * @property {(words: string) => void} say Tells a screen reader, and shows the words for a moment.
 * @property {(words: string) => void} retract Takes the words away, if they are still shown.
 * @property {(code: string) => void} follow Goes on to the rematch, or to a solo player's next deal.
 * @property {VisiblePart} [toClub] For a shared game's result: makes a club, or leads back to one.
 * @property {AbortSignal} leaving The screen is left, or its parts are built again.
 */

/** @param {Part[]} parts */
export const elementsOf = (parts) => parts.flatMap((part) => part.element ?? []);
