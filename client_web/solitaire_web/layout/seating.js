/** Where the seats and the foundations go, whatever lies at each seat. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Point } from "./geometry.js" */
import { across, down, slotAt, stack } from "./geometry.js";

/**
 * @typedef {object} Shape One way to arrange a seat's piles.
 * @property {number} width
 * @property {number} height With room for the longest column.
 * @property {(seat: number, corner: Point, card: number, bottom: number) => Layout} lay
 */

/** @typedef {{card: number, layout: Layout}} Plan `card` is the width of the near seat's cards, in pixels. */

export const AISLE = 0.35;
export const LARGEST_CARD = 190;

/** Any closer, and neighbours' columns would read as one row. */
const BETWEEN_SEATS = 0.9;

/** The size of a rival's cards beside the player's own. A spectator sees all at one size. */
const RIVAL = { beside: 0.5, besideOnAPhone: 0.4, opposite: 0.66 };
const PHONE_HEIGHT = 450;

/** The height of a rival's strip on an upright screen. */
const STRIP = { least: 2, leastOfSeveral: 1.3, most: 3.6 };

/**
 * Seats to the left and right of the foundations.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shape} nearShape
 * @param {Shape} rivalShape
 * @returns {Plan}
 */
export function sideBySide(space, room, nearShape, rivalShape) {
  const { near, far } = sides(room);
  const watching = room.seat === null;
  const farShape = watching ? nearShape : rivalShape;
  const rival = space.height < PHONE_HEIGHT ? RIVAL.besideOnAPhone : RIVAL.beside;
  const height = nearShape.height * near.length;
  const scale = Math.min(watching ? 1 : rival, height / far.length / farShape.height);
  const shared = Math.min(1, height / down(4));
  const middle = across(room.seats.length) * shared;
  const width = nearShape.width + middle + farShape.width * scale + 2 * AISLE;
  const card = Math.min(LARGEST_CARD, space.width / width, space.height / height);
  const left = space.x + (space.width - width * card) / 2;
  const centre = left + (nearShape.width + AISLE) * card;

  /** @type {(seats: number[], shape: Shape, x: number, size: number) => Layout[]} */
  const oneAboveAnother = (seats, shape, x, size) =>
    seats.map((seat, row) => {
      const share = space.height / seats.length;
      const y = space.y + row * share;
      return shape.lay(seat, { x, y }, size, y + share - (row < seats.length - 1 ? AISLE * size : 0));
    });
  const layout = Object.assign(
    foundations(room, { x: centre, y: space.y }, card * shared, room.seats.length),
    ...oneAboveAnother(near, nearShape, left, card),
    ...oneAboveAnother(far, farShape, centre + (middle + AISLE) * card, card * scale),
  );
  return { card, layout };
}

/**
 * Seats above and below the foundations.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shape} nearShape
 * @param {Shape} rivalShape
 * @returns {Plan}
 */
export function faceToFace(space, room, nearShape, rivalShape) {
  const { near, far } = sides(room);
  const watching = room.seat === null;
  // Twelve or sixteen foundations in one row would be too small to read or to drop on.
  const rows = room.seats.length > 2 ? 2 : 1;
  const perRow = (4 * room.seats.length) / rows;
  const width = nearShape.width * near.length + BETWEEN_SEATS * (near.length - 1);
  const shared = Math.min(near.length, width / across(Math.max(perRow, 8)));
  const aisle = AISLE / rows;
  const middle = down(rows) * shared + 2 * aisle;
  // Several rivals have to share the width, so they take the narrower shape.
  const farShape = watching || far.length > 1 ? nearShape : rivalShape;
  const strip = far.length > 1 ? STRIP.leastOfSeveral : STRIP.least;
  const farLeast = watching ? nearShape.height : strip;
  const card = Math.min(
    LARGEST_CARD,
    space.width / width,
    space.height / (farLeast + middle + nearShape.height),
  );
  const spare = space.height / card - farLeast - middle - nearShape.height;
  const farHeight = Math.min(farLeast + spare / 2, watching ? Infinity : STRIP.most);
  const rival = Math.min(
    RIVAL.opposite,
    width / far.length / (farShape.width + (far.length > 1 ? BETWEEN_SEATS : AISLE)),
  );
  const line = space.y + farHeight * card;

  /** @type {(seats: number[], shape: Shape, size: number, y: number, bottom: number) => Layout[]} */
  const inARow = (seats, shape, size, y, bottom) =>
    seats.map((seat, index) => {
      const step = (shape.width + BETWEEN_SEATS) * size;
      const left = space.x + (space.width - step * seats.length + BETWEEN_SEATS * size) / 2;
      return shape.lay(seat, { x: left + index * step, y }, size, bottom);
    });
  const corner = { x: space.x + (space.width - across(perRow) * shared * card) / 2, y: line + aisle * card };
  const layout = Object.assign(
    foundations(room, corner, card * shared, perRow),
    ...inARow(near, nearShape, card, line + middle * card, space.y + space.height),
    ...inARow(far, farShape, watching ? card : card * rival, space.y, line),
  );
  return { card, layout };
}

/**
 * A player faces all the others. For a spectator, the seats split evenly.
 * @param {Snapshot} room
 */
function sides({ seat, seats }) {
  const all = [...seats.keys()];
  const near = seat === null ? all.slice(0, Math.ceil(all.length / 2)) : [seat];
  return { near, far: all.filter((each) => !near.includes(each)) };
}

/**
 * @param {Snapshot} room
 * @param {Point} corner
 * @param {number} card
 * @param {number} perRow
 * @returns {Layout}
 */
export function foundations({ piles, pile_rules }, corner, card, perRow) {
  const names = Object.keys(pile_rules).filter((pile) => pile_rules[pile].kind === "foundation");
  return Object.fromEntries(
    names.map((pile, index) => {
      const slot = slotAt(corner, card, index % perRow, Math.floor(index / perRow));
      return [pile, stack(slot, piles[pile])];
    }),
  );
}
