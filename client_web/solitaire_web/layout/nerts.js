/** Nerts. The reserve lies next to the first column, with the stock under it or beyond it. */

/** @import { GameLayout } from "./games.js" */
/** @import { Layout, Point } from "./geometry.js" */
/** @import { Shape } from "./shapes.js" */
import { foundationsOf } from "./foundations.js";
import { across, columnHeight, down, slotAt, stack } from "./geometry.js";
import { withNamedSeats } from "./named-seats.js";
import { AISLE } from "./seating.js";
import { columnsOf, FAN, indented, stockAndWasteOf } from "./shapes.js";

const COLUMNS = 4;
/** With a little to spare, since a phone's rounding would cut into each index. */
const LONGEST_COLUMN = columnHeight(0, 13) + 0.2;
const USUAL_COLUMN = columnHeight(0, 5);

/** @type {GameLayout} */
export function nerts(space, room, mirrored) {
  const [columns, stockAndWaste] = [columnsOf(room, mirrored), stockAndWasteOf(room)];

  /**
   * @param {number} before How many piles lie before the reserve.
   * @param {number} height That of the piles beside the columns.
   * @param {(seat: number, corner: Point, card: number) => Layout} layStock
   * @returns {Shape}
   */
  const shape = (before, height, layStock) => ({
    width: across(before + 1) + AISLE + across(COLUMNS),
    height: Math.max(height, LONGEST_COLUMN),
    usualHeight: Math.max(height, USUAL_COLUMN),
    lay: (seat, corner, card, bottom) => ({
      [`${seat}.reserve`]: stack(slotAt(corner, card, before, 0), room.piles[`${seat}.reserve`]),
      ...columns(seat, indented(corner, across(before + 1) + AISLE, card), card, bottom),
      ...layStock(seat, corner, card),
    }),
  });

  const shapes = {
    tall: shape(0, down(3) + FAN, (seat, corner, card) =>
      stockAndWaste(seat, slotAt(corner, card, 0, 1), card, "down"),
    ),
    wide: shape(1, down(2) + FAN, (seat, corner, card) => stockAndWaste(seat, corner, card, "down")),
    strip: shape(2, down(1), (seat, corner, card) => stockAndWaste(seat, corner, card, "right", 1)),
    foundations: foundationsOf(room, mirrored),
  };
  return withNamedSeats(space, room, shapes, mirrored);
}
