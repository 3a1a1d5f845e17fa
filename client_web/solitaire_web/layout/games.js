/** Each game's layout: a pure function from the space and the piles to where every card lies. */

/** @import { Rules, Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Size } from "./geometry.js" */
import { canfield } from "./canfield.js";
import { freecell } from "./freecell.js";
import { column, grow, mirror } from "./geometry.js";
import { klondike } from "./klondike.js";
import { nerts } from "./nerts.js";
import { pyramid } from "./pyramid.js";
import { spider } from "./spider.js";

/**
 * A game is told when it will be mirrored, so that it can keep its columns in order from the left.
 * @typedef {(space: Box, room: Snapshot, mirrored: boolean) => Layout} GameLayout
 */

/** @type {Record<Rules["game"], GameLayout>} */
const LAYOUTS = { klondike, spider, freecell, pyramid, canfield, nerts };

/**
 * @param {Size} size
 * @param {Snapshot} room
 * @param {"left" | "right"} hand
 * @param {"classic" | "large-print"} deck
 */
export function layOut(size, room, hand, deck) {
  const margin = Math.max(5, Math.min(size.width / 70, size.height / 45));
  // The stock is on the left by custom, but on an upright screen it belongs under the thumb.
  const mirrored = (hand === "left") !== size.height > size.width;
  const layout = LAYOUTS[room.rules.game](grow({ x: 0, y: 0, ...size }, -margin), room, mirrored);
  if (deck === "large-print") spreadForLargePrint(layout, room);
  return mirrored ? mirror(layout, size.width) : layout;
}

/**
 * @param {Layout} layout
 * @param {Snapshot} room
 */
function spreadForLargePrint(layout, { piles, pile_rules }) {
  for (const [pile, { slot, reach, isFolded }] of Object.entries(layout)) {
    if (pile_rules[pile].kind !== "column" || isFolded) continue;
    layout[pile] = column(slot, piles[pile], reach.y + reach.height, "largePrint");
  }
}
