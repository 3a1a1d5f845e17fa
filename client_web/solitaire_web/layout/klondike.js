/** Klondike, alone or in a race. The stock goes above the columns, or beside them where height is short. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Point } from "./geometry.js" */
/** @import { Plan, Shape } from "./seating.js" */
import { customaryOr } from "./fit.js";
import { across, column, columnHeight, ROW, slotAt, stack } from "./geometry.js";
import { AISLE, faceToFace, foundations, LARGEST_CARD, sideBySide } from "./seating.js";

const COLUMNS = 7;
const LONGEST_COLUMN = columnHeight(6, 13);

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {boolean} mirrored
 */
export function klondike(space, room, mirrored) {
  const [customary, low] = plans(space, room, shapes(room, mirrored));
  return customaryOr(customary, low);
}

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {ReturnType<typeof shapes>} shapes
 * @returns {Plan[]}
 */
function plans(space, room, { tall, wide, strip }) {
  if (room.seats.length === 1) {
    return [
      alone(space, room, tall, across(COLUMNS) - across(4), 4),
      alone(space, room, wide, wide.width + AISLE, 2),
    ];
  }
  return [tall, wide].map((shape) =>
    space.width > space.height ? sideBySide(space, room, shape, tall) : faceToFace(space, room, shape, strip),
  );
}

/**
 * @param {Box} space
 * @param {Snapshot} room
 * @param {Shape} shape
 * @param {number} indent Where the foundations start, in card widths.
 * @param {number} perRow
 * @returns {Plan}
 */
function alone(space, room, shape, indent, perRow) {
  const width = indent + across(perRow);
  const card = Math.min(LARGEST_CARD, space.width / width, space.height / shape.height);
  const corner = { x: space.x + (space.width - width * card) / 2, y: space.y };
  const layout = {
    ...shape.lay(0, corner, card, space.y + space.height),
    ...foundations(room, { ...corner, x: corner.x + indent * card }, card, perRow),
  };
  return { card, layout };
}

/**
 * @param {Snapshot} room
 * @param {boolean} mirrored
 * @returns {Record<"tall" | "wide" | "strip", Shape>}
 */
function shapes({ piles, rules }, mirrored) {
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
    lay: (seat, corner, card, bottom) => ({
      ...stockAndWaste(seat, corner, card, towards),
      ...columns(seat, { ...corner, x: corner.x + indent * card }, card, bottom),
    }),
  });

  return {
    tall: {
      width: across(COLUMNS),
      height: ROW + LONGEST_COLUMN,
      lay: (seat, corner, card, bottom) => ({
        ...stockAndWaste(seat, corner, card, "right"),
        ...columns(seat, slotAt(corner, card, 0, 1), card, bottom),
      }),
    },
    wide: stockAtTheSide(1 + AISLE, "down"),
    strip: stockAtTheSide(across(rules.draw === 1 ? 2 : 3) + AISLE, "right"),
  };
}
