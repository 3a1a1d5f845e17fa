/** Every way of playing on a board. */

/** @import { Play } from "../net/visit.js" */
/** @import { Board } from "./board.js" */
import { followPointer } from "./pointer.js";

/**
 * @param {Board} board
 * @param {{play: (play: Play) => void, say: (words: string) => void}} player
 * @returns {() => void} Stops following.
 */
export function followInput(board, player) {
  followPointer(board, player);
  return () => {};
}
