/** Fitting a game for one into the space. Bare lengths are in card widths. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Box, Layout, Place } from "./geometry.js" */
/** @import { Plan } from "./seating.js" */
import { pilesOf } from "../rules/piles.js";
import { column, columnHeight, slotAt, stack } from "./geometry.js";
import { LARGEST_CARD } from "./seating.js";

/** Cards of this many pixels are large enough: the customary shape is not given up for larger ones. */
const AMPLE_CARD = 72;

/** @type {(customary: Plan, low: Plan) => Layout} */
export const customaryOr = (customary, low) =>
  (customary.card >= Math.min(AMPLE_CARD, low.card) ? customary : low).layout;

/**
 * The height to keep for columns. Cards shrink only while a column is longer than is usual in the game.
 * @param {Snapshot} room
 * @param {number} usual
 */
export function roomForColumns(room, usual) {
  const heights = pilesOf(room, "column").map((pile) => {
    const backs = room.piles[pile].filter((card) => card === null).length;
    return columnHeight(backs, room.piles[pile].length - backs);
  });
  return Math.max(usual, ...heights);
}

/** Piles laid on a grid of cards, as large as the space allows. Grid lines need not be whole numbers. */
export class Grid {
  /** @type {Layout} */
  layout = {};

  #piles;
  #corner;
  #bottom;
  #mirrored;

  /**
   * @param {Box} space
   * @param {Snapshot} room
   * @param {boolean} mirrored
   * @param {number} width
   * @param {number} height
   */
  constructor(space, room, mirrored, width, height) {
    this.card = Math.min(LARGEST_CARD, space.width / width, space.height / height);
    this.#piles = room.piles;
    this.#corner = { x: space.x + (space.width - width * this.card) / 2, y: space.y };
    this.#bottom = space.y + space.height;
    this.#mirrored = mirrored;
  }

  /**
   * Squared piles side by side.
   * @param {string[]} piles
   * @param {number} x
   * @param {number} y
   */
  stacks(piles, x, y, perRow = piles.length) {
    return this.#lay(piles, x, y, perRow, stack);
  }

  /**
   * One pile, whose top cards spread out.
   * @param {string} pile
   * @param {number} x
   * @param {number} y
   * @param {number} cards
   */
  fan(pile, x, y, cards) {
    return this.#lay([pile], x, y, 1, (slot, all) => stack(slot, all, cards, "down"));
  }

  /**
   * @param {string[]} piles
   * @param {number} x
   * @param {number} y
   */
  columns(piles, x, y) {
    return this.#lay(piles, x, y, piles.length, (slot, cards) => column(slot, cards, this.#bottom));
  }

  /**
   * Piles keep their order from the left, even in the mirror.
   * @param {string[]} piles
   * @param {number} x
   * @param {number} y
   * @param {number} perRow
   * @param {(slot: Box, cards: (string | null)[]) => Place} place
   */
  #lay(piles, x, y, perRow, place) {
    piles.forEach((pile, index) => {
      const along = this.#mirrored ? perRow - 1 - (index % perRow) : index % perRow;
      const slot = slotAt(this.#corner, this.card, x + along, y + Math.floor(index / perRow));
      this.layout[pile] = place(slot, this.#piles[pile]);
    });
    return this;
  }
}
