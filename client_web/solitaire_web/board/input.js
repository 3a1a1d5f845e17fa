/** Every way of playing on a board. */

/** @import { Board } from "./board.js" */
/** @import { Player } from "./hand.js" */
import { Hand } from "./hand.js";
import { followKeyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";

/**
 * @param {Board} board
 * @param {Player} player
 * @returns {() => void} Stops following.
 */
export function followInput(board, player) {
  const following = new AbortController();
  const { signal } = following;
  const hand = new Hand(board, player);
  board.addEventListener("draw", () => hand.refresh(), { signal });
  followPointer(board, hand, signal);
  followKeyboard(board, hand, signal);
  return () => following.abort();
}
