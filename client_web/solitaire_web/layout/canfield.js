/** Canfield. The foundations go above the columns, or beside them where height is short. */

/** @import { GameLayout } from "./games.js" */
import { pilesOf } from "../rules/piles.js";
import { customaryOr, Grid, roomForColumns } from "./fit.js";
import { across, columnHeight, ROW } from "./geometry.js";
import { AISLE } from "./seating.js";

/** @type {GameLayout} */
export function canfield(space, room, mirrored) {
  const [columns, foundations] = [pilesOf(room, "column"), pilesOf(room, "foundation")];
  const height = roomForColumns(room, columnHeight(0, 13));
  return customaryOr(
    new Grid(space, room, mirrored, across(5 + AISLE), ROW + height)
      .stacks(["0.reserve"], 0, 0)
      .stacks(["0.stock"], 0, 1 + AISLE)
      .fan("0.waste", 0, 2 + AISLE, room.rules.draw)
      .stacks(foundations, 1 + AISLE, 0)
      .columns(columns, 1 + AISLE, 1),
    new Grid(space, room, mirrored, across(8 + 3 * AISLE), height)
      .stacks(["0.stock"], 0, 0)
      .fan("0.waste", 0, 1, room.rules.draw)
      .stacks(["0.reserve"], 1 + AISLE, 0)
      .stacks(foundations, 6 + 3 * AISLE, 0, 2)
      .columns(columns, 2 + 2 * AISLE, 0),
  );
}
