/** The shapes that every game's layout is made of. All lengths are pixels. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box */

/**
 * @typedef {object} Place Where a pile lies.
 * @property {Box} slot The outline of its bottom card.
 * @property {Box} reach The area in which a drop is meant for it.
 * @property {Point[]} offsets Each card's distance from the slot.
 */

/** @typedef {Record<string, Place>} Layout */

/** A card's height, and the gap between piles, in card widths. */
export const CARD_HEIGHT = 1.4;
export const GAP = 0.1;

/** How much of a covered card shows in a column with room to spare, in card widths. */
const SHOWN = { faceUp: 0.38, faceDown: 0.13, faceDownAtLeast: 0.04 };

/**
 * The width of some piles side by side, in card widths.
 * @param {number} piles
 */
export const across = (piles) => piles * (1 + GAP) - GAP;

/**
 * The slot at a column and row of a grid of cards.
 * @param {Point} corner
 * @param {number} width
 * @param {number} column
 * @param {number} row
 * @returns {Box}
 */
export function slotAt(corner, width, column, row) {
  return {
    x: corner.x + column * (1 + GAP) * width,
    y: corner.y + row * (CARD_HEIGHT + GAP * 1.5) * width,
    width,
    height: width * CARD_HEIGHT,
  };
}

/**
 * A squared pile, whose top `fanned` cards spread to the right.
 * @param {Box} slot
 * @param {unknown[]} cards
 * @returns {Place}
 */
export function stack(slot, cards, fanned = 1) {
  const first = Math.max(0, cards.length - fanned);
  const offsets = cards.map((_, index) => ({ x: Math.max(0, index - first) * slot.width * 0.4, y: 0 }));
  return { slot, reach: slot, offsets };
}

/**
 * A column that ends above `bottom`. Face-down cards close up first, since they have nothing to show.
 * @param {Box} slot
 * @param {(string | null)[]} cards
 * @param {number} bottom
 * @returns {Place}
 */
export function column(slot, cards, bottom) {
  const covered = cards.slice(0, -1);
  const hidden = covered.filter((card) => card === null).length;
  const shown = covered.length - hidden;
  const spare = Math.max(0, bottom - slot.y - slot.height) / slot.width;
  const leftForHidden = (spare - shown * SHOWN.faceUp) / (hidden || 1);
  const down = Math.min(SHOWN.faceDown, Math.max(SHOWN.faceDownAtLeast, leftForHidden));
  const up = Math.min(SHOWN.faceUp, Math.max(0, spare - hidden * down) / (shown || 1));
  let y = 0;
  const offsets = cards.map((card) => {
    const offset = { x: 0, y };
    y += (card === null ? down : up) * slot.width;
    return offset;
  });
  return { slot, reach: { ...slot, height: bottom - slot.y }, offsets };
}

/**
 * The area that two boxes share.
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * @param {Place} place
 * @param {number} index
 * @returns {Box}
 */
export function cardBox({ slot, offsets }, index) {
  return { ...slot, x: slot.x + offsets[index].x, y: slot.y + offsets[index].y };
}

/**
 * The pile at a point, and the index of its uppermost card there, or -1 on a bare slot.
 * @param {Layout} layout
 * @param {Point} point
 */
export function pileAt(layout, point) {
  const isHit = (/** @type {Box} */ box) => overlap(box, { ...point, width: 1, height: 1 }) > 0;
  for (const [pile, place] of Object.entries(layout)) {
    const index = place.offsets.findLastIndex((_, each) => isHit(cardBox(place, each)));
    if (index >= 0 || isHit(place.slot)) return { pile, index };
  }
  return null;
}
