/** Klondike, alone or in a race. The stock goes above the columns, or beside them where height is short. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Point } from "./geometry.js" */
/** @import { Plan, Shape, Shapes } from "./seating.js" */
import { customaryOr } from "./fit.js";
import { foundationsOf } from "./foundations.js";
import { across, column, columnHeight, ROW, slotAt, stack } from "./geometry.js";
import { AISLE, centred, faceToFace, LARGEST_CARD, sideBySide } from "./seating.js";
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
  const usual = space.width > space.height ? sideBySide : faceToFace;
  const [customary, low] = [tall, wide].map((shape) => usual(space, room, shapes, shape));
  const tablet = onATablet(space, room, shapes);
  const isWorthwhile = tablet && tablet.card > WORTHWHILE * Math.max(customary.card, low.card);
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
    ...foundations({ ...corner, x: corner.x + indent * card }, card, perRow),
  };
  return { card, layout };
}

/**
 * @param {Snapshot} room
 * @param {boolean} mirrored
 * @returns {Shapes}
 */
function shapesOf(room, mirrored) {
  const { piles, rules } = room;

  /** @type {Shape["lay"]} */
  const columns = (seat, corner, card, bottom) =>
    Object.fromEntries(
      Array.from({ length: COLUMNS }, (_, index) => {
        const pile = `${seat}.t${index}`;
        const slot = slotAt(corner, card, mirrored ? COLUMNS - 1 - index : index, 0);
        return [pile, column(slot, piles[pile], bottom)];
      }),
    );

  /** @type {(seat: number, corner: Point, card: number, towards: "right" | "down") => Layout} */
  const stockAndWaste = (seat, corner, card, towards) => {
    const next = towards === "right" ? slotAt(corner, card, 1, 0) : slotAt(corner, card, 0, 1);
    return {
      [`${seat}.stock`]: stack(slotAt(corner, card, 0, 0), piles[`${seat}.stock`]),
      [`${seat}.waste`]: stack(next, piles[`${seat}.waste`], rules.draw, towards),
    };
  };

  /** @type {(indent: number, towards: "right" | "down") => Shape} */
  const stockAtTheSide = (indent, towards) => ({
    width: indent + across(COLUMNS),
    height: LONGEST_COLUMN,
    usualHeight: USUAL_COLUMN,
    lay: (seat, corner, card, bottom) => ({
      ...stockAndWaste(seat, corner, card, towards),
      ...columns(seat, { ...corner, x: corner.x + indent * card }, card, bottom),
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
    strip: stockAtTheSide(across(rules.draw === 1 ? 2 : 3) + AISLE, "right"),
    foundations: foundationsOf(room, mirrored),
  };
}
