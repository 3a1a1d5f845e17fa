/** Foundations in rows, with each suit's together. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point } from "./geometry.js" */
import { pilesOf } from "../rules/piles.js";
import { across, slotAt, stack } from "./geometry.js";
import { indented } from "./shapes.js";

/** @typedef {(corner: Point, card: number, perRow: number) => Layout} LayFoundations */

/** Where suits share a row, each one's piles stand closer than is usual. */
const WITHIN_A_SUIT = 0.04;

/**
 * A row holds whole suits, or else a part of each of the four.
 * @param {number} seats
 * @param {number} perRow
 */
export function foundationGrid(seats, perRow) {
  const perSuit = perRow % seats ? perRow / 4 : seats;
  const [suitsInARow, rowsOfASuit] = [perRow / perSuit, Math.ceil(seats / perSuit)];
  return { perSuit, suitsInARow, rowsOfASuit, rows: (4 / suitsInARow) * rowsOfASuit };
}

/**
 * Shared ones keep their order from the left, even in the mirror.
 * @param {Snapshot} room
 * @param {boolean} mirrored
 * @returns {LayFoundations}
 */
export const foundationsOf = (room, mirrored) => (corner, card, perRow) => {
  const seats = room.seats.length;
  const { perSuit, suitsInARow, rowsOfASuit } = foundationGrid(seats, perRow);
  const suitWidth = perSuit * (1 + WITHIN_A_SUIT) - WITHIN_A_SUIT;
  const suitStep = (across(perRow) - suitWidth) / (suitsInARow - 1 || 1);
  return Object.fromEntries(
    pilesOf(room, "foundation").map((pile, index) => {
      const [suit, deck] = [Math.floor(index / seats), index % seats];
      const fromLeft = (suit % suitsInARow) * suitStep + (deck % perSuit) * (1 + WITHIN_A_SUIT);
      const indent = mirrored && seats > 1 ? across(perRow) - 1 - fromLeft : fromLeft;
      const row = Math.floor(suit / suitsInARow) * rowsOfASuit + Math.floor(deck / perSuit);
      return [pile, stack(slotAt(indented(corner, indent, card), card, 0, row), room.piles[pile])];
    }),
  );
};
