/** Playing by keyboard. */

/** @type {[keys: string, meaning: string][]} */
export const BOARD_KEYS = [
  ["Space", "Draw"],
  ["1 to 7", "Pick up a column, or drop on it. Twice: send to the best place"],
  ["W", "Pick up the waste. Twice: send to the best place"],
  ["0", "Send the card to a foundation"],
  ["Arrows", "Go from card to card"],
  ["Enter", "Pick up or drop. Twice: send to the best place"],
  ["Esc", "Put the card back"],
  ["S", "Read out the table"],
];
