/** Where the seats and the foundations go, whatever lies at each seat. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { LayFoundations } from "./foundations.js" */
/** @import { Box, Layout, Point } from "./geometry.js" */
import { across, down } from "./geometry.js";

/**
 * @typedef {object} Shape One way to arrange a seat's piles.
 * @property {number} width
 * @property {number} height With room for the longest column.
 * @property {number} usualHeight With room for a column of the usual length.
 * @property {(seat: number, corner: Point, card: number, bottom: number) => Layout} lay
 */

/** @typedef {Record<"tall" | "wide" | "strip", Shape> & {foundations: LayFoundations}} Shapes */

/** @typedef {{card: number, layout: Layout}} Plan `card` is the width of the near seat's cards, in pixels. */

export const AISLE = 0.35;
export const LARGEST_CARD = 190;

/** Any closer, and neighbours' columns would read as one row. */
export const BETWEEN_SEATS = 0.9;

/** The size of a rival's cards beside the player's own. A spectator sees all at one size. */
const RIVAL = { beside: 0.5, besideOnAPhone: 0.4, opposite: 0.66 };
const PHONE_HEIGHT = 450;

/** The height of a rival's strip along the top. */
export const STRIP = { least: 2, leastOfSeveral: 1.3, leastOnItsSide: 1.6, most: 3.6 };

/**
 * Seats to the left and right of the foundations.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @param {Shape} nearShape
 * @returns {Plan}
 */
export function sideBySide(space, room, shapes, nearShape) {
  const { near, far } = sides(room);
  const watching = room.seat === null;
  const farShape = watching ? nearShape : shapes.tall;
  const rival = space.height < PHONE_HEIGHT ? RIVAL.besideOnAPhone : RIVAL.beside;
  const height = nearShape.height * near.length;
  const scale = Math.min(watching ? 1 : rival, height / far.length / farShape.height);
  const shared = Math.min(1, height / down(4));
  const middle = across(room.seats.length) * shared;
  const width = nearShape.width + middle + farShape.width * scale + 2 * AISLE;
  const card = Math.min(LARGEST_CARD, space.width / width, space.height / height);
  const left = centred(space, width * card);
  const centre = left + (nearShape.width + AISLE) * card;

  /** @type {(seats: number[], shape: Shape, x: number, size: number) => Layout[]} */
  const oneAboveAnother = (seats, shape, x, size) =>
    seats.map((seat, row) => {
      const share = space.height / seats.length;
      const y = space.y + row * share;
      return shape.lay(seat, { x, y }, size, y + share - (row < seats.length - 1 ? AISLE * size : 0));
    });
  const layout = Object.assign(
    shapes.foundations({ x: centre, y: space.y }, card * shared, room.seats.length),
    ...oneAboveAnother(near, nearShape, left, card),
    ...oneAboveAnother(far, farShape, centre + (middle + AISLE) * card, card * scale),
  );
  return { card, layout };
}

/**
 * Seats above and below the foundations.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @param {Shape} nearShape
 * @returns {Plan}
 */
export function faceToFace(space, room, shapes, nearShape) {
  const { near, far } = sides(room);
  const watching = room.seat === null;
  // Twelve or sixteen foundations in one row would be too small to read or to drop on.
  const rows = room.seats.length > 2 ? 2 : 1;
  const perRow = (4 * room.seats.length) / rows;
  const width = nearShape.width * near.length + BETWEEN_SEATS * (near.length - 1);
  const shared = Math.min(near.length, width / across(Math.max(perRow, 8)));
  const aisle = AISLE / rows;
  const middle = down(rows) * shared + 2 * aisle;
  const strip = far.length > 1 ? STRIP.leastOfSeveral : STRIP.least;
  const [least, most] = watching ? [nearShape.height, Infinity] : [strip, STRIP.most];
  const { card, above, below } = divide(space, width, middle + nearShape.height, least, most);
  const corner = { x: centred(space, across(perRow) * shared * card), y: below.y + aisle * card };
  const layout = Object.assign(
    shapes.foundations(corner, card * shared, perRow),
    inARow(lowered(below, middle * card), near, nearShape, card),
    watching ? inARow(above, far, nearShape, card) : rivals(above, far, shapes, card),
  );
  return { card, layout };
}

/**
 * The largest cards for something of a given size with a strip above it, which gets half of any height that is left.
 * @param {Box} space
 * @param {number} width
 * @param {number} height
 * @param {number} least The strip's height.
 * @param {number} most
 */
export function divide(space, width, height, least, most) {
  const card = Math.min(LARGEST_CARD, space.width / width, space.height / (least + height));
  const strip = Math.min((least + space.height / card - height) / 2, most) * card;
  return { card, above: { ...space, height: strip }, below: lowered(space, strip) };
}

/**
 * A player's rivals in a strip. Several have to share its width, so the narrower shape may suit them better.
 * @param {Box} space
 * @param {number[]} seats
 * @param {Shapes} shapes
 * @param {number} ownCard
 */
export function rivals(space, seats, { tall, strip }, ownCard) {
  const gap = seats.length > 1 ? BETWEEN_SEATS : AISLE;
  const cardIn = (/** @type {Shape} */ { width, usualHeight }) =>
    Math.min(
      RIVAL.opposite * ownCard,
      space.width / seats.length / (width + gap),
      space.height / usualHeight,
    );
  const shape = seats.length > 1 && cardIn(tall) > cardIn(strip) ? tall : strip;
  return inARow(space, seats, shape, cardIn(shape));
}

/**
 * @param {Box} space
 * @param {number[]} seats
 * @param {Shape} shape
 * @param {number} card
 * @returns {Layout}
 */
export function inARow(space, seats, shape, card) {
  const step = (shape.width + BETWEEN_SEATS) * card;
  const left = centred(space, step * seats.length - BETWEEN_SEATS * card);
  const each = seats.map((seat, index) =>
    shape.lay(seat, { x: left + index * step, y: space.y }, card, space.y + space.height),
  );
  return Object.assign({}, ...each);
}

/** The left edge of something in the middle of a space. @type {(space: Box, width: number) => number} */
export const centred = (space, width) => space.x + (space.width - width) / 2;

/** A space without its top. @type {(space: Box, by: number) => Box} */
export const lowered = (space, by) => ({ ...space, y: space.y + by, height: space.height - by });

/**
 * A player faces all the others. For a spectator, the seats split evenly.
 * @param {Snapshot} room
 */
export function sides({ seat, seats }) {
  const all = [...seats.keys()];
  const near = seat === null ? all.slice(0, Math.ceil(all.length / 2)) : [seat];
  return { near, far: all.filter((each) => !near.includes(each)) };
}
