/** Comparing two pictures of the table, so that moves, refusals, undo and resync are all animated alike. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Point } from "../layout/geometry.js" */
import { cardBox } from "../layout/geometry.js";

/**
 * @typedef {object} Spot One card, where it lies.
 * @property {string} key A face-down card has no identity, so it goes by its position.
 * @property {string | null} card
 * @property {string} pile
 * @property {number} index
 * @property {number} owner
 * @property {Point} offset From its pile's slot.
 * @property {Box} box On the board.
 */

/**
 * @param {Snapshot} room
 * @param {Layout} layout
 * @returns {Spot[]}
 */
export function spotsOf(room, layout) {
  return Object.entries(layout).flatMap(([pile, place]) => {
    const owner = room.pile_rules[pile].owner ?? 0;
    return room.piles[pile].map((card, index) => {
      const key = card ?? `${pile}:${index}`;
      return { key, card, pile, index, owner, offset: place.offsets[index], box: cardBox(place, index) };
    });
  });
}

/** @type {((a: Spot, b: Spot) => boolean)[]} */
const LIKENESSES = [
  (a, b) => a.pile === b.pile && a.index === b.index, // turned over where it lay
  (a, b) => a.owner === b.owner, // drawn from the stock, or returned to it
];

/**
 * For each card of the new picture, the card of the old one that it was. Newly dealt cards have none.
 * @param {Spot[]} before
 * @param {Spot[]} after
 */
export function trace(before, after) {
  const untraced = new Map(before.map((spot) => [spot.key, spot]));
  /** @type {Map<Spot, Spot>} */
  const origins = new Map();
  /** @type {(spot: Spot, origin: Spot | undefined) => void} */
  const pair = (spot, origin) => {
    if (!origin) return;
    origins.set(spot, origin);
    untraced.delete(origin.key);
  };
  for (const spot of after) pair(spot, untraced.get(spot.key));
  for (const alike of LIKENESSES) {
    for (const spot of after.filter((each) => !origins.has(each))) {
      const origin = [...untraced.values()].findLast((old) => alike(old, spot));
      pair(spot, origin);
    }
  }
  return origins;
}
