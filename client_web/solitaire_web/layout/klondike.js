/** Klondike, alone or in a race. The stock goes above the columns, or beside them where height is short. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan } from "./seating.js" */
/** @import { Shape, Shapes } from "./shapes.js" */
import { customaryOr } from "./fit.js";
import { foundationsOf } from "./foundations.js";
import { across, columnHeight, down, ROW, slotAt } from "./geometry.js";
import { withNamedSeats } from "./named-seats.js";
import { AISLE, centred, faceToFace, LARGEST_CARD, sideBySide } from "./seating.js";
import { columnsOf, FAN, indented, stockAndWasteOf } from "./shapes.js";
import { onATablet } from "./tablets.js";

const COLUMNS = 7;
const LONGEST_COLUMN = columnHeight(6, 13);
const USUAL_COLUMN = columnHeight(4, 5);

/** A race is laid out as for a tablet only if that makes the cards this much larger. */
const WORTHWHILE = 1.04;

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {boolean} mirrored
 */
export function klondike(space, room, mirrored) {
  const shapes = shapesOf(room, mirrored);
  const { tall, wide } = shapes;
  if (room.seats.length === 1) {
    return customaryOr(
      alone(space, shapes, tall, across(COLUMNS) - across(4), 4),
      alone(space, shapes, wide, wide.width + AISLE, 2),
    );
  }
  if (room.seats.length > 2) return withNamedSeats(space, room, shapes, mirrored);
  const usual = space.width > space.height ? sideBySide : faceToFace;
  const [customary, low] = [tall, wide].map((shape) => usual(space, room, shapes, shape));
  const tablet = onATablet(space, room, shapes);
  const isWorthwhile = tablet.card > WORTHWHILE * Math.max(customary.card, low.card);
  return isWorthwhile ? tablet.layout : customaryOr(customary, low);
}

/**
 * @param {Box} space
 * @param {Shapes} shapes
 * @param {Shape} shape
 * @param {number} indent Where the foundations start, in card widths.
 * @param {number} perRow
 * @returns {Plan}
 */
function alone(space, { foundations }, shape, indent, perRow) {
  const width = indent + across(perRow);
  const card = Math.min(LARGEST_CARD, space.width / width, space.height / shape.height);
  const corner = { x: centred(space, width * card), y: space.y };
  const layout = {
    ...shape.lay(0, corner, card, space.y + space.height),
    ...foundations(indented(corner, indent, card), card, perRow),
  };
  return { card, layout };
}

/**
 * @param {Snapshot} room
 * @param {boolean} mirrored
 * @returns {Shapes}
 */
function shapesOf(room, mirrored) {
  const [columns, stockAndWaste] = [columnsOf(room, mirrored), stockAndWasteOf(room)];

  /** @type {(indent: number, towards: "right" | "down") => Shape} */
  const stockAtTheSide = (indent, towards) => ({
    width: indent + across(COLUMNS),
    height: LONGEST_COLUMN,
    usualHeight: towards === "down" ? down(2) + FAN : USUAL_COLUMN,
    lay: (seat, corner, card, bottom) => ({
      ...stockAndWaste(seat, corner, card, towards),
      ...columns(seat, indented(corner, indent, card), card, bottom),
    }),
  });

  return {
    tall: {
      width: across(COLUMNS),
      height: ROW + LONGEST_COLUMN,
      usualHeight: ROW + USUAL_COLUMN,
      lay: (seat, corner, card, bottom) => ({
        ...stockAndWaste(seat, corner, card, "right"),
        ...columns(seat, slotAt(corner, card, 0, 1), card, bottom),
      }),
    },
    wide: stockAtTheSide(1 + AISLE, "down"),
    strip: stockAtTheSide(across(room.rules.draw === 1 ? 2 : 3) + AISLE, "right"),
    foundations: foundationsOf(room, mirrored),
  };
}
