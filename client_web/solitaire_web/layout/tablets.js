/** Seating for screens that are nearly square, which the usual plans leave partly empty. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan, Shapes } from "./seating.js" */
import { across, down } from "./geometry.js";
import { AISLE, BETWEEN_SEATS, centred, divide, inARow, lowered, rivals, STRIP, sides } from "./seating.js";

/** The size of foundations that lie beside the stock. */
const BESIDE_STOCK = { least: 0.6, most: 0.85 };

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @returns {Plan | null}
 */
export function onATablet(space, room, shapes) {
  if (room.seat === null) return overEverySeat(space, room, shapes);
  return (space.width > space.height ? besideColumns : besideStock)(space, room, shapes);
}

/**
 * On its side: rivals along the top, and the foundations beside the player's columns.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @returns {Plan}
 */
function besideColumns(space, room, shapes) {
  const [{ near, far }, { wide }] = [sides(room), shapes];
  const shared = wide.height / down(4);
  const width = wide.width + AISLE + across(room.seats.length) * shared;
  const { card, above, below } = divide(space, width, AISLE + wide.height, STRIP.leastOnItsSide, STRIP.most);
  const corner = { x: centred(space, width * card), y: below.y + AISLE * card };
  const layout = Object.assign(
    shapes.foundations(
      { ...corner, x: corner.x + (wide.width + AISLE) * card },
      card * shared,
      room.seats.length,
    ),
    wide.lay(near[0], corner, card, space.y + space.height),
    rivals(above, far, shapes, card),
  );
  return { card, layout };
}

/**
 * Upright: rivals along the top, and two rows of foundations beside the player's stock.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @returns {Plan | null} Null if the foundations would be too small there.
 */
function besideStock(space, room, shapes) {
  const [{ near, far }, { tall }] = [sides(room), shapes];
  const perRow = 2 * room.seats.length;
  const shared = Math.min(BESIDE_STOCK.most, across(4) / across(perRow));
  if (shared < BESIDE_STOCK.least) return null;
  const rise = AISLE / 2 + down(2) * shared - down(1);
  const { card, above, below } = divide(space, tall.width, rise + tall.height, STRIP.least, STRIP.most);
  const left = centred(space, tall.width * card);
  const corner = { x: left + (tall.width - across(perRow) * shared) * card, y: below.y + (AISLE / 2) * card };
  const layout = Object.assign(
    shapes.foundations(corner, card * shared, perRow),
    inARow(lowered(below, rise * card), near, tall, card),
    rivals(above, far, shapes, card),
  );
  return { card, layout };
}

/**
 * For a spectator: the foundations along the top, and the seats in a row below.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @returns {Plan}
 */
function overEverySeat(space, { seats }, { tall, foundations }) {
  const [perRow, row] = [4 * seats.length, down(1) + AISLE];
  const width = seats.length * (tall.width + BETWEEN_SEATS) - BETWEEN_SEATS;
  const { card, below } = divide(space, width, tall.height, row, row);
  const layout = Object.assign(
    foundations({ x: centred(space, across(perRow) * card), y: space.y }, card, perRow),
    inARow(below, [...seats.keys()], tall, card),
  );
  return { card, layout };
}
