/** Klondike's foundations, in rows. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point } from "./geometry.js" */
import { pilesOf } from "../rules/piles.js";
import { across, slotAt, stack } from "./geometry.js";

/** @typedef {(corner: Point, card: number, perRow: number) => Layout} LayFoundations */

/** Where suits share a row, each one's piles stand closer than is usual. */
const WITHIN_A_SUIT = 0.04;

/**
 * Shared ones keep their order from the left, even in the mirror.
 * @param {Snapshot} room
 * @param {boolean} mirrored
 * @returns {LayFoundations}
 */
export const foundationsOf = (room, mirrored) => (corner, card, perRow) => {
  const perSuit = room.seats.length;
  const suitWidth = perSuit * (1 + WITHIN_A_SUIT) - WITHIN_A_SUIT;
  const suitStep = (across(perRow) - suitWidth) / (perRow / perSuit - 1 || 1);
  return Object.fromEntries(
    pilesOf(room, "foundation").map((pile, index) => {
      const along = mirrored && perSuit > 1 ? perRow - 1 - (index % perRow) : index % perRow;
      const indent = Math.floor(along / perSuit) * suitStep + (along % perSuit) * (1 + WITHIN_A_SUIT);
      const slot = slotAt({ ...corner, x: corner.x + indent * card }, card, 0, Math.floor(index / perRow));
      return [pile, stack(slot, room.piles[pile])];
    }),
  );
};
