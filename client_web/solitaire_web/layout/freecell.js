/** FreeCell. Cells and foundations go above the columns, or on either side of them where height is short. */

/** @import { GameLayout } from "./games.js" */
import { pilesOf } from "../rules/piles.js";
import { customaryOr, Grid, roomForColumns } from "./fit.js";
import { across, columnHeight, ROW } from "./geometry.js";
import { AISLE } from "./seating.js";

/** @type {GameLayout} */
export function freecell(space, room, mirrored) {
  const [columns, cells] = [pilesOf(room, "column"), pilesOf(room, "cell")];
  const foundations = pilesOf(room, "foundation");
  const height = roomForColumns(room, columnHeight(0, 14));
  return customaryOr(
    new Grid(space, room, mirrored, across(8 + AISLE), ROW + height)
      .stacks(cells, 0, 0)
      .stacks(foundations, 4 + AISLE, 0)
      .columns(columns, AISLE / 2, 1),
    new Grid(space, room, mirrored, across(12 + 2 * AISLE), height)
      .stacks(cells, 0, 0, 2)
      .stacks(foundations, 10 + 2 * AISLE, 0, 2)
      .columns(columns, 2 + AISLE, 0),
  );
}
