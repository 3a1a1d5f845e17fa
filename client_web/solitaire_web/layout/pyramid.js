/** Pyramid. The stock goes beside the peak, or under the base on an upright screen. */

/** @import { GameLayout } from "./games.js" */
import { inPyramid, pilesOf } from "../rules/piles.js";
import { Grid } from "./fit.js";
import { across, down } from "./geometry.js";

const ROWS = 7;

/** @type {GameLayout} */
export function pyramid(space, room, mirrored) {
  const upright = space.height > space.width;
  // From one row of the pyramid to the next, in rows of the grid.
  const step = upright ? 0.6 : 0.42;
  const base = (ROWS - 1) * step;
  const [margin, stockRow] = upright ? [0, base + 1.3] : [1, 0];
  const width = ROWS + 2 * margin;
  const grid = new Grid(space, room, mirrored, across(width), down(1 + Math.max(base, stockRow)));
  const places = pilesOf(room, "pyramid");
  for (let row = 0; row < ROWS; row++) {
    const piles = places.filter((pile) => inPyramid(pile).row === row);
    grid.stacks(piles, (width - piles.length) / 2, row * step);
  }
  for (const [index, pile] of ["0.stock", "0.hand", "0.waste"].entries())
    grid.stacks([pile], index, stockRow);
  return grid.stacks(["f0"], width - 1, stockRow).layout;
}
