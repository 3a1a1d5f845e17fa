/**
 * A table for any number of seats. A player has their rivals in a strip along the top, and a spectator has every seat in
 * a grid. Bare lengths are in card widths.
 */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout } from "./geometry.js" */
/** @import { Shapes } from "./shapes.js" */
import { foundationGrid } from "./foundations.js";
import { across, down } from "./geometry.js";
import { barHeight, foldedSeats, openSeats, PADDING } from "./seat-grid.js";
import { AISLE, centred, LARGEST_CARD, lowered } from "./seating.js";

/**
 * @typedef {object} Block The seats that lie with the foundations.
 * @property {number} width
 * @property {number} height
 * @property {number} labels The pixels of height that it needs besides.
 * @property {(area: Box, card: number) => Layout} lay
 */

/** The foundations' sizes to try, beside the cards at a seat. */
const SCALES = {
  playing: [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55],
  watching: [1, 1.25, 1.5, 1.75],
};

/** A card of this many pixels is easy to hit. */
const FINGER = 44;

/** Rivals are folded to their labels unless their cards can have this many pixels, on a table of this height. */
const LEGIBLE = { card: 26, table: 600 };

/** The most of the table's height that rivals take from the player's own cards. */
const RIVALS_SHARE = 0.2;
const BETWEEN_SEATS = 0.6;

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @param {boolean} mirrored
 */
export function withNamedSeats(space, room, shapes, mirrored) {
  const { seat } = room;
  if (seat === null)
    return bestPlan(space, room, shapes, grids(space, room, shapes, mirrored), SCALES.watching).lay(space);
  const blocks = [shapes.tall, shapes.wide].map(
    ({ width, height, lay }) =>
      /** @type {Block} */ ({
        width,
        height,
        labels: 0,
        lay: (area, card) => lay(seat, area, card, area.y + area.height),
      }),
  );
  const rivals = rivalsStrip(space, room, shapes, mirrored);
  const plan = bestPlan(lowered(space, rivals.least + 2 * PADDING), room, shapes, blocks, SCALES.playing);
  const height = Math.min(rivals.most, rivals.least + plan.spare / 2);
  return { ...rivals.lay(height), ...plan.lay(lowered(space, height + 2 * PADDING)) };
}

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @param {boolean} mirrored
 * @returns {{least: number, most: number, lay: (height: number) => Layout}} Its heights are in pixels.
 */
function rivalsStrip(space, room, { strip, wide, tall }, mirrored) {
  const [seats, bar] = [[...room.seats.keys()].filter((seat) => seat !== room.seat), barHeight(space)];
  const [{ shape, card }] = [strip, wide, tall]
    .map((shape) => ({
      shape,
      card: Math.min(
        space.width / seats.length / (shape.width + BETWEEN_SEATS),
        (RIVALS_SHARE * space.height - bar) / shape.usualHeight,
      ),
    }))
    .sort((a, b) => b.card - a.card);
  if (card < LEGIBLE.card || space.height < LEGIBLE.table) {
    const { height, layout } = foldedSeats(space, room, seats, mirrored);
    return { least: height, most: height, lay: () => layout };
  }
  const grid = { seats, perRow: seats.length, shape, card, bar };
  return {
    least: bar + shape.usualHeight * card + PADDING,
    most: bar + shape.height * card + PADDING,
    lay: (height) => openSeats({ ...space, height }, room, grid, mirrored),
  };
}

/**
 * Each way to put every seat in a grid.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @param {boolean} mirrored
 * @returns {Block[]}
 */
function grids(space, room, { strip, wide, tall }, mirrored) {
  const [seats, bar] = [[...room.seats.keys()], barHeight(space)];
  return [strip, wide, tall].flatMap((shape) =>
    seats.map((seat) => {
      const [perRow, rows] = [seat + 1, Math.ceil(seats.length / (seat + 1))];
      return {
        width: perRow * (shape.width + BETWEEN_SEATS),
        height: (rows * (shape.usualHeight + shape.height)) / 2,
        labels: rows * (bar + PADDING),
        lay: (area, card) => openSeats(area, room, { seats, perRow, shape, card, bar }, mirrored),
      };
    }),
  );
}

/**
 * Of all the ways to lay a block with the foundations, the one whose smallest cards are easiest to hit. Of several that
 * are easy enough, it has the largest cards.
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shapes} shapes
 * @param {Block[]} blocks
 * @param {number[]} scales
 */
function bestPlan(space, { seats: { length: seats } }, shapes, blocks, scales) {
  const rowLengths = [seats, 2 * seats, 4 * seats, ...(seats > 4 ? [8] : [])];
  const plans = blocks.flatMap((block) =>
    rowLengths.flatMap((perRow) =>
      scales.flatMap((scale) => {
        const [width, height] = [across(perRow) * scale, down(foundationGrid(seats, perRow).rows) * scale];
        /** @type {Block} */
        const foundations = {
          width,
          height,
          labels: 0,
          lay: (area, card) => shapes.foundations(area, card * scale, perRow),
        };
        return [above, beside].map((plan) => ({ ...plan(space, foundations, block), scale }));
      }),
    ),
  );
  /** @type {(plan: typeof plans[number]) => [ease: number, size: number]} */
  const merit = ({ card, scale }) => [
    Math.floor(Math.min(card, card * scale, FINGER)),
    card * (1 + scale / 5),
  ];
  return plans.reduce((best, plan) => {
    const [[ease, size], [bestEase, bestSize]] = [merit(plan), merit(best)];
    return (ease - bestEase || size - bestSize) > 0 ? plan : best;
  });
}

/** @typedef {{card: number, spare: number, lay: (area: Box) => Layout}} Plan `spare` is the height left, in pixels. */

/** @type {(space: Box, foundations: Block, block: Block) => Plan} */
function above(space, foundations, block) {
  const [top, free] = [foundations.height + AISLE, space.height - block.labels];
  const card = Math.min(
    LARGEST_CARD,
    space.width / Math.max(foundations.width, block.width),
    free / (top + block.height),
  );
  /** @type {(area: Box, part: Block) => Layout} */
  const inTheMiddle = (area, { width, lay }) =>
    lay({ ...area, x: centred(area, width * card), width: width * card }, card);
  return {
    card,
    spare: free - (top + block.height) * card,
    lay(area) {
      const nearerTheThumb = Math.min(card, (area.height - block.labels - (top + block.height) * card) / 3);
      return {
        ...inTheMiddle(area, foundations),
        ...inTheMiddle(lowered(area, top * card + nearerTheThumb), block),
      };
    },
  };
}

/** @type {typeof above} */
function beside(space, foundations, block) {
  const [width, free] = [block.width + BETWEEN_SEATS + foundations.width, space.height - block.labels];
  const card = Math.min(
    LARGEST_CARD,
    space.width / width,
    free / block.height,
    space.height / foundations.height,
  );
  return {
    card,
    spare: Math.min(free - block.height * card, space.height - foundations.height * card),
    lay(area) {
      const x = centred(area, width * card);
      return {
        ...foundations.lay({ ...area, x: x + (block.width + BETWEEN_SEATS) * card }, card),
        ...block.lay({ ...area, x, width: block.width * card }, card),
      };
    },
  };
}
