/** Each game's layout: a pure function from the space and the piles to where every card lies. */

/** @import { Rules, Snapshot } from "../protocol.js" */
/** @import { Layout, Size } from "./geometry.js" */
import { klondike } from "./klondike.js";

/** @type {Record<Rules["game"], (space: Size, room: Snapshot) => Layout>} */
const LAYOUTS = { klondike };

/**
 * @param {Size} space
 * @param {Snapshot} room
 */
export const layOut = (space, room) => LAYOUTS[room.rules.game](space, room);
