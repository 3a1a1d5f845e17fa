/** Spider. The stock and the finished suits go above the columns, or beside them where height is short. */

/** @import { GameLayout } from "./games.js" */
import { pilesOf } from "../rules/piles.js";
import { customaryOr, Grid, roomForColumns } from "./fit.js";
import { across, columnHeight, ROW } from "./geometry.js";
import { AISLE } from "./seating.js";

/** @type {GameLayout} */
export function spider(space, room, mirrored) {
  const [columns, foundations] = [pilesOf(room, "column"), pilesOf(room, "foundation")];
  const height = roomForColumns(room, columnHeight(5, 14));
  return customaryOr(
    new Grid(space, room, mirrored, across(10), ROW + height)
      .stacks(["0.stock"], 0, 0)
      .stacks(foundations, 2, 0)
      .columns(columns, 0, 1),
    new Grid(space, room, mirrored, across(13 + AISLE), height)
      .stacks(["0.stock"], 0, 0)
      .stacks(foundations.slice(0, 2), 1, 0)
      .stacks(foundations.slice(2), 0, 1, 3)
      .columns(columns, 3 + AISLE, 0),
  );
}
