/** The difference between two drawings of the table, so that moves, refusals, undo and resync are all animated alike. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Point } from "../layout/geometry.js" */
import { cardBox, uncovered } from "../layout/geometry.js";

/**
 * @typedef {object} PlacedCard One card, where it lies.
 * @property {string} key A face-down card has no identity, so it goes by its position.
 * @property {string | null} card
 * @property {string} pile
 * @property {number} index
 * @property {number} owner
 * @property {Point} offset From its pile's slot.
 * @property {Box} box On the board.
 * @property {number} uncovered How much of its height shows, in card widths.
 * @property {boolean} isBuried It is under the top card of a pile that is no column.
 */

/**
 * @param {Snapshot} room
 * @param {Layout} layout
 * @returns {PlacedCard[]}
 */
export function placeCards(room, layout) {
  return Object.entries(layout).flatMap(([pile, place]) => {
    const { owner, kind } = room.pile_rules[pile];
    return room.piles[pile].map((card, index, all) => ({
      key: card ?? `${pile}:${index}`,
      card,
      pile,
      index,
      owner: owner ?? 0,
      offset: place.offsets[index],
      box: cardBox(place, index),
      uncovered: uncovered(place, index),
      isBuried: kind !== "column" && index < all.length - 1,
    }));
  });
}

/**
 * Whether a card's element has to be touched at all.
 * @param {PlacedCard} placed
 * @param {PlacedCard | undefined} origin
 */
export const hasChanged = (placed, origin) =>
  placed.key !== origin?.key ||
  placed.pile !== origin.pile ||
  placed.index !== origin.index ||
  placed.offset.x !== origin.offset.x ||
  placed.offset.y !== origin.offset.y ||
  placed.uncovered !== origin.uncovered ||
  placed.isBuried !== origin.isBuried;

/** @type {((a: PlacedCard, b: PlacedCard) => boolean)[]} */
const MATCHERS = [
  (a, b) => a.pile === b.pile && a.index === b.index, // turned over where it lay
  (a, b) => a.owner === b.owner, // drawn from the stock, or returned to it
];

/**
 * For each card of the new drawing, the card of the old one that it was. Newly dealt cards have none.
 * @param {PlacedCard[]} before
 * @param {PlacedCard[]} after
 */
export function matchCards(before, after) {
  const unmatched = new Map(before.map((placed) => [placed.key, placed]));
  /** @type {Map<PlacedCard, PlacedCard>} */
  const origins = new Map();
  /** @type {(placed: PlacedCard, origin: PlacedCard | undefined) => void} */
  const pair = (placed, origin) => {
    if (!origin) return;
    origins.set(placed, origin);
    unmatched.delete(origin.key);
  };
  for (const placed of after) pair(placed, unmatched.get(placed.key));
  for (const alike of MATCHERS) {
    for (const placed of after.filter((each) => !origins.has(each))) {
      const origin = [...unmatched.values()].findLast((old) => alike(old, placed));
      pair(placed, origin);
    }
  }
  return origins;
}
