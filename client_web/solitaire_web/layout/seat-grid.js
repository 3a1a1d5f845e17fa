/** Seats in rows, in the order of the name plates, each with a label that names it. Lengths are pixels. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Label, Layout } from "./geometry.js" */
/** @import { Shape } from "./shapes.js" */
import { pilesOf } from "../rules/piles.js";
import { CARD_HEIGHT, stack } from "./geometry.js";
import { centred, lowered } from "./seating.js";

/** Between labels, and between a label and a card. */
export const PADDING = 3;

/** A folded seat shows one card of this width. */
const FOLDED_CARD = 29;
const FOLDED = { leastBeside: 108, most: 190, name: 26 };

/** With the padding under it. @param {Box} space The whole table's. */
export const barHeight = ({ width, height }) => Math.max(20, Math.min(width / 60, height / 36)) + PADDING;

/** The pile that stands for a seat: its reserve, or else its waste. @type {(room: Snapshot, seat: number) => string} */
const leadPile = (room, seat) => pilesOf(room, "reserve", seat)[0] ?? pilesOf(room, "waste", seat)[0];

/**
 * Equal shares of an area, from the left even in the mirror. A last row that is short is centred.
 * @param {Box} area
 * @param {number} count
 * @param {number} perRow
 * @param {boolean} mirrored
 * @returns {Box[]}
 */
function cells(area, count, perRow, mirrored) {
  const [width, height] = [area.width / perRow, area.height / Math.ceil(count / perRow)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const along = mirrored ? inRow - 1 - (index % perRow) : index % perRow;
    return { x: centred(area, inRow * width) + along * width, y: area.y + row * height, width, height };
  });
}

/**
 * Every pile of each seat, under a bar.
 * @param {Box} area
 * @param {Snapshot} room
 * @param {{seats: number[], perRow: number, shape: Shape, card: number, bar: number}} grid
 * @param {boolean} mirrored
 * @returns {Layout}
 */
export function openSeats(area, room, { seats, perRow, shape, card, bar }, mirrored) {
  const each = cells(area, seats.length, perRow, mirrored).map((cell, index) => {
    const box = { ...cell, x: centred(cell, shape.width * card), width: shape.width * card };
    const layout = shape.lay(seats[index], lowered(box, bar), card, box.y + box.height - PADDING);
    layout[leadPile(room, seats[index])].label = { ...box, height: bar - PADDING, form: "bar" };
    return layout;
  });
  return Object.assign({}, ...each);
}

/**
 * One row of seats that are each folded to a label, with one pile in it.
 * @param {Box} space The row lies along its top.
 * @param {Snapshot} room
 * @param {number[]} seats
 * @param {boolean} mirrored
 */
export function foldedSeats(space, room, seats, mirrored) {
  const share = Math.min(FOLDED.most, (space.width + PADDING) / seats.length);
  /** @type {Label["form"]} */
  const form = share < FOLDED.leastBeside ? "under" : "beside";
  const card = { width: FOLDED_CARD, height: FOLDED_CARD * CARD_HEIGHT };
  const height = card.height + 2 * PADDING + (form === "under" ? FOLDED.name : 0);
  const row = { x: centred(space, share * seats.length), y: space.y, width: share * seats.length, height };
  const places = cells(row, seats.length, seats.length, mirrored).flatMap((cell, index) => {
    const label = { ...cell, x: cell.x + PADDING / 2, width: cell.width - PADDING, form };
    const x = mirrored ? label.x + label.width - card.width - PADDING : label.x + PADDING;
    const slot = { ...card, x, y: label.y + height - card.height - PADDING };
    const lead = leadPile(room, seats[index]);
    return Object.keys(room.piles)
      .filter((pile) => room.pile_rules[pile].owner === seats[index])
      .map((pile) => [
        pile,
        { ...stack(slot, room.piles[pile]), ...(pile === lead ? { label } : { isFolded: true }) },
      ]);
  });
  return { height, layout: /** @type {Layout} */ (Object.fromEntries(places)) };
}
