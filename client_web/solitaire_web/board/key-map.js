/** Which keys a table has. They follow from its piles. */

/** @import { PileRule, Snapshot } from "../protocol.js" */
import { inPyramid, isCovered, isGone, pilesOf } from "../rules/piles.js";

/** @type {[kind: PileRule["kind"], keys: string, meaning: string][]} */
const PILE_KEYS = [
  ["column", "1234567890", "Pick up a column, or drop on it"],
  ["pyramid", "1234567", "Pick up the free card with that place in its row, or pair with it"],
  ["cell", "IJKL", "Pick up a cell, or drop on it"],
  ["reserve", "Q", "Pick up the reserve"],
  ["hand", "Q", "Pick up the drawn card, or pair with it"],
  ["waste", "W", "Pick up the waste"],
];

/**
 * The piles that have a key of their own. A pyramid never has two free cards at one place in their rows.
 * @param {Snapshot} room
 */
export function pileKeys(room) {
  /** @type {Map<string, string>} */
  const piles = new Map();
  for (const [kind, keys] of PILE_KEYS) {
    pilesOf(room, kind).forEach((pile, index) => {
      if (isCovered(room, pile) || isGone(room, pile)) return;
      piles.set(keys[kind === "pyramid" ? inPyramid(pile).place : index].toLowerCase(), pile);
    });
  }
  return piles;
}

/**
 * @param {Snapshot} room
 * @returns {string[][]} Keys, and what they do.
 */
export function boardKeys(room) {
  const forPiles = PILE_KEYS.flatMap(([kind, keys, meaning]) => {
    const used = keys.slice(0, pilesOf(room, kind).length);
    const range = used.length > 1 ? `${used[0]} to ${used.at(-1)}` : used;
    return used ? [[range, `${meaning}. Twice: send to the best place`]] : [];
  });
  return [
    ...pilesOf(room, "stock").map(() => ["Space", "Draw"]),
    ...forPiles,
    ...(pileKeys(room).has("0") ? [] : [["0", "Send the card to a foundation"]]),
    ["Arrows", "Go from card to card"],
    ["Enter", "Pick up or drop. Twice: send to the best place"],
    ["Esc", "Put the card back"],
    ["S", "Read out the table"],
  ];
}
