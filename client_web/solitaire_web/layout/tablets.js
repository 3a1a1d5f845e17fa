/** Two seats on screens that are nearly square, which the usual plans leave partly empty. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan } from "./seating.js" */
/** @import { Shapes } from "./shapes.js" */
import { across, down } from "./geometry.js";
import { AISLE, centred, divide, inTheMiddle, lowered, rivalIn, STRIP, sides } from "./seating.js";
import { indented } from "./shapes.js";

/** The size of foundations that lie beside the stock. */
const BESIDE_STOCK = 0.85;

/** Any closer, and neighbours' columns would read as one row. */
const BETWEEN_SEATS = 0.9;

/** @typedef {(space: Box, room: Snapshot, shapes: Shapes) => Plan} Seating */

/** @type {Seating} */
export function onATablet(space, room, shapes) {
  if (room.seat === null) return overBothSeats(space, room, shapes);
  return (space.width > space.height ? besideColumns : besideStock)(space, room, shapes);
}

/**
 * On its side: the rival along the top, and the foundations beside the player's columns.
 * @type {Seating}
 */
function besideColumns(space, room, shapes) {
  const [{ near, far }, { wide }] = [sides(room), shapes];
  const shared = wide.height / down(4);
  const width = wide.width + AISLE + across(2) * shared;
  const { card, above, below } = divide(space, width, AISLE + wide.height, STRIP.leastOnItsSide, STRIP.most);
  const corner = { x: centred(space, width * card), y: below.y + AISLE * card };
  const layout = {
    ...shapes.foundations(indented(corner, wide.width + AISLE, card), card * shared, 2),
    ...wide.lay(near, corner, card, space.y + space.height),
    ...rivalIn(above, far, shapes, card),
  };
  return { card, layout };
}

/**
 * Upright: the rival along the top, and two rows of foundations beside the player's stock.
 * @type {Seating}
 */
function besideStock(space, room, shapes) {
  const [{ near, far }, { tall }] = [sides(room), shapes];
  const rise = AISLE / 2 + down(2) * BESIDE_STOCK - down(1);
  const { card, above, below } = divide(space, tall.width, rise + tall.height, STRIP.least, STRIP.most);
  const corner = { x: centred(space, tall.width * card), y: below.y + (AISLE / 2) * card };
  const layout = {
    ...shapes.foundations(
      indented(corner, tall.width - across(4) * BESIDE_STOCK, card),
      card * BESIDE_STOCK,
      4,
    ),
    ...inTheMiddle(lowered(below, rise * card), near, tall, card),
    ...rivalIn(above, far, shapes, card),
  };
  return { card, layout };
}

/**
 * For a spectator: the foundations along the top, and the seats side by side below.
 * @type {Seating}
 */
function overBothSeats(space, _room, { tall, foundations }) {
  const [row, step] = [down(1) + AISLE, tall.width + BETWEEN_SEATS];
  const { card, below } = divide(space, step + tall.width, tall.height, row, row);
  const corner = { x: centred(space, (step + tall.width) * card), y: below.y };
  const layout = {
    ...foundations({ x: centred(space, across(8) * card), y: space.y }, card, 8),
    ...tall.lay(0, corner, card, space.y + space.height),
    ...tall.lay(1, indented(corner, step, card), card, space.y + space.height),
  };
  return { card, layout };
}
