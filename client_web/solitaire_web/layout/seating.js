/** Where two seats and their foundations go, whatever lies at each seat. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout } from "./geometry.js" */
/** @import { Shape, Shapes } from "./shapes.js" */
import { across, down } from "./geometry.js";

/** @typedef {{card: number, layout: Layout}} Plan `card` is the width of the near seat's cards, in pixels. */

export const AISLE = 0.35;
export const LARGEST_CARD = 190;

/** The size of a rival's cards beside the player's own. A spectator sees all at one size. */
const RIVAL = { beside: 0.5, besideOnAPhone: 0.4, opposite: 0.66 };
const PHONE_HEIGHT = 450;

/** The height of a rival's strip along the top. */
export const STRIP = { least: 2, leastOnItsSide: 1.6, most: 3.6 };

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
  const scale = watching ? 1 : rival;
  const shared = Math.min(1, nearShape.height / down(4));
  const middle = across(2) * shared;
  const width = nearShape.width + middle + farShape.width * scale + 2 * AISLE;
  const card = Math.min(LARGEST_CARD, space.width / width, space.height / nearShape.height);
  const [left, { y }] = [centred(space, width * card), space];
  const centre = left + (nearShape.width + AISLE) * card;
  const layout = {
    ...shapes.foundations({ x: centre, y }, card * shared, 2),
    ...nearShape.lay(near, { x: left, y }, card, y + space.height),
    ...farShape.lay(far, { x: centre + (middle + AISLE) * card, y }, card * scale, y + space.height),
  };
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
  const shared = Math.min(1, nearShape.width / across(8));
  const middle = down(1) * shared + 2 * AISLE;
  const [least, most] = watching ? [nearShape.height, Infinity] : [STRIP.least, STRIP.most];
  const { card, above, below } = divide(space, nearShape.width, middle + nearShape.height, least, most);
  const corner = { x: centred(space, across(8) * shared * card), y: below.y + AISLE * card };
  const layout = {
    ...shapes.foundations(corner, card * shared, 8),
    ...inTheMiddle(lowered(below, middle * card), near, nearShape, card),
    ...(watching ? inTheMiddle(above, far, nearShape, card) : rivalIn(above, far, shapes, card)),
  };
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
 * @param {Box} space
 * @param {number} seat
 * @param {Shapes} shapes
 * @param {number} ownCard
 */
export function rivalIn(space, seat, { strip }, ownCard) {
  const fitting = Math.min(space.width / (strip.width + AISLE), space.height / strip.usualHeight);
  return inTheMiddle(space, seat, strip, Math.min(RIVAL.opposite * ownCard, fitting));
}

/** @type {(space: Box, seat: number, shape: Shape, card: number) => Layout} */
export const inTheMiddle = (space, seat, { width, lay }, card) =>
  lay(seat, { x: centred(space, width * card), y: space.y }, card, space.y + space.height);

/** The left edge of something in the middle of a space. @type {(space: Box, width: number) => number} */
export const centred = (space, width) => space.x + (space.width - width) / 2;

/** A space without its top. @type {(space: Box, by: number) => Box} */
export const lowered = (space, by) => ({ ...space, y: space.y + by, height: space.height - by });

/** A spectator sits behind the first seat. @param {Snapshot} room */
export const sides = ({ seat }) => ({ near: seat ?? 0, far: 1 - (seat ?? 0) });
