/** What a game's arrangements of one seat are made of. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { LayFoundations } from "./foundations.js" */
/** @import { Layout, Point } from "./geometry.js" */
import { pilesOf } from "../rules/piles.js";
import { column, slotAt, stack } from "./geometry.js";

/**
 * @typedef {object} Shape One way to arrange a seat's piles.
 * @property {number} width
 * @property {number} height With room for the longest column.
 * @property {number} usualHeight With room for a column of the usual length.
 * @property {(seat: number, corner: Point, card: number, bottom: number) => Layout} lay
 */

/** @typedef {Record<"tall" | "wide" | "strip", Shape> & {foundations: LayFoundations}} Shapes */

/** What a waste's two further cards add to its height, if it is fanned downwards. */
export const FAN = 0.75;

/** @type {(corner: Point, by: number, card: number) => Point} */
export const indented = (corner, by, card) => ({ x: corner.x + by * card, y: corner.y });

/**
 * Columns keep their order from the left, even in the mirror.
 * @param {Snapshot} room
 * @param {boolean} mirrored
 * @returns {Shape["lay"]}
 */
export const columnsOf = (room, mirrored) => (seat, corner, card, bottom) =>
  Object.fromEntries(
    pilesOf(room, "column", seat).map((pile, index, all) => {
      const slot = slotAt(corner, card, mirrored ? all.length - 1 - index : index, 0);
      return [pile, column(slot, room.piles[pile], bottom)];
    }),
  );

/**
 * @param {Snapshot} room
 * @returns {(seat: number, corner: Point, card: number, towards: "right" | "down", fanned?: number) => Layout}
 */
export const stockAndWasteOf =
  ({ piles, rules }) =>
  (seat, corner, card, towards, fanned = rules.draw) => {
    const next = towards === "right" ? slotAt(corner, card, 1, 0) : slotAt(corner, card, 0, 1);
    return {
      [`${seat}.stock`]: stack(slotAt(corner, card, 0, 0), piles[`${seat}.stock`]),
      [`${seat}.waste`]: stack(next, piles[`${seat}.waste`], fanned, towards),
    };
  };
