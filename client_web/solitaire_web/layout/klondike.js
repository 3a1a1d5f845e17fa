/** Klondike, alone or in a race. The foundations of a race lie between the near seat and the others. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point, Size } from "./geometry.js" */
import { across, CARD_HEIGHT, column, slotAt, stack } from "./geometry.js";

const COLUMNS = 7;

/** Lengths in card widths. */
const BOARD = { width: across(COLUMNS), height: 6.4 };
const AISLE = 0.35;

/** The size of an opponent's cards beside the player's own. A spectator sees all at one size. */
const OPPONENT_SCALE = 0.55;

/**
 * @param {Size} space
 * @param {Snapshot} room
 * @returns {Layout}
 */
export function klondike(space, room) {
  if (room.seats.length === 1) return alone(space, room);
  return space.width > space.height ? sideBySide(space, room) : faceToFace(space, room);
}

/** @type {typeof klondike} */
function alone(space, room) {
  const width = Math.min(space.width / BOARD.width, space.height / BOARD.height);
  const corner = { x: (space.width - BOARD.width * width) / 2, y: 0 };
  return {
    ...board(room, 0, corner, width, space.height),
    ...foundations(room, slotAt(corner, width, 3, 0), width, 4),
  };
}

/** @type {typeof klondike} */
function sideBySide(space, room) {
  const { near, far, scale } = seating(room);
  const middle = across(room.seats.length);
  const total = BOARD.width * (1 + scale) + middle + 2 * AISLE;
  const width = Math.min(space.width / total, space.height / BOARD.height);
  const left = (space.width - total * width) / 2;
  const centre = left + (BOARD.width + AISLE) * width;
  const right = centre + (middle + AISLE) * width;
  const share = space.height / far.length;
  return Object.assign(
    board(room, near, { x: left, y: 0 }, width, space.height),
    foundations(room, { x: centre, y: 0 }, width, room.seats.length),
    ...far.map((seat, row) =>
      board(room, seat, { x: right, y: row * share }, width * scale, (row + 1) * share),
    ),
  );
}

/** @type {typeof klondike} */
function faceToFace(space, room) {
  const { near, far, scale } = seating(room);
  const farHeight = (BOARD.height - 1) * scale;
  const middle = AISLE + CARD_HEIGHT;
  const width = Math.min(space.width / BOARD.width, space.height / (farHeight + middle + BOARD.height));
  const left = (space.width - BOARD.width * width) / 2;
  const count = 4 * room.seats.length;
  const share = space.width / far.length;
  const farWidth = Math.min(width * scale, share / BOARD.width);
  const farLeft = (share - BOARD.width * farWidth) / 2;
  const line = farHeight * width;
  return Object.assign(
    board(room, near, { x: left, y: line + middle * width }, width, space.height),
    foundations(
      room,
      { x: left, y: line + (AISLE / 2) * width },
      (BOARD.width * width) / across(count),
      count,
    ),
    ...far.map((seat, index) => board(room, seat, { x: index * share + farLeft, y: 0 }, farWidth, line)),
  );
}

/** @param {Snapshot} room */
function seating(room) {
  const near = room.seat ?? 0;
  const far = [...room.seats.keys()].filter((seat) => seat !== near);
  return { near, far, scale: room.seat === null ? 1 : OPPONENT_SCALE };
}

/**
 * One seat's stock and waste, above its columns.
 * @param {Snapshot} room
 * @param {number} seat
 * @param {Point} corner
 * @param {number} width
 * @param {number} bottom
 */
function board({ piles, rules }, seat, corner, width, bottom) {
  const stock = `${seat}.stock`;
  const waste = `${seat}.waste`;
  /** @type {Layout} */
  const layout = {
    [stock]: stack(slotAt(corner, width, 0, 0), piles[stock]),
    [waste]: stack(slotAt(corner, width, 1, 0), piles[waste], rules.draw),
  };
  for (let index = 0; index < COLUMNS; index++) {
    const pile = `${seat}.t${index}`;
    layout[pile] = column(slotAt(corner, width, index, 1), piles[pile], bottom);
  }
  return layout;
}

/**
 * @param {Snapshot} room
 * @param {Point} corner
 * @param {number} width
 * @param {number} perRow
 */
function foundations({ piles, seats }, corner, width, perRow) {
  /** @type {Layout} */
  const layout = {};
  for (let index = 0; index < 4 * seats.length; index++) {
    const slot = slotAt(corner, width, index % perRow, Math.floor(index / perRow));
    layout[`f${index}`] = stack(slot, piles[`f${index}`]);
  }
  return layout;
}
