/** The shapes that every game's layout is made of. All lengths are pixels. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box */

/**
 * @typedef {object} Place Where a pile lies.
 * @property {Box} slot The outline of its bottom card.
 * @property {Box} reach The area in which a drop is meant for it.
 * @property {Point[]} offsets Each card's distance from the slot.
 * @property {Label} [label] On one pile of a seat: where its player is named.
 * @property {boolean} [isFolded] There is no room to show it. Its cards still come and go from its slot.
 */

/** A `bar` lies above a seat's piles. The others have one pile in them, beside the name or under it. */
/** @typedef {Box & {form: "bar" | "beside" | "under"}} Label */

/** @typedef {Record<string, Place>} Layout */

/** A card's height, and the gap between piles, in card widths. */
export const CARD_HEIGHT = 1.4;
const GAP = 0.1;

/** From one row of cards to the next, in card widths. */
export const ROW = CARD_HEIGHT + 0.2;

/** How much of a covered card shows, in card widths. The least of a face is its corner index. */
const FACE = { least: 0.3, usual: 0.37, largePrint: 0.48, onTallScreens: 0.5, most: 0.75, sideways: 0.52 };
const BACK = { least: 0.04, usual: 0.14 };

/** A column with this many card widths to grow in spreads out, for fingers. */
const TALL = 7;

/** It spreads further if it could do so with this many cards in it. */
const CROWD = 24;

/**
 * The width of some piles side by side, in card widths.
 * @param {number} piles
 */
export const across = (piles) => piles * (1 + GAP) - GAP;

/**
 * The height of some rows of piles, in card widths.
 * @param {number} rows
 */
export const down = (rows) => (rows - 1) * ROW + CARD_HEIGHT;

/**
 * The least height in which every face of a column can be read, in card widths.
 * @param {number} backs
 * @param {number} faces
 */
export const columnHeight = (backs, faces) => backs * BACK.least + (faces - 1) * FACE.least + CARD_HEIGHT;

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
    y: corner.y + row * ROW * width,
    width,
    height: width * CARD_HEIGHT,
  };
}

/**
 * A squared pile, whose top `fanned` cards spread out.
 * @param {Box} slot
 * @param {unknown[]} cards
 * @param {"right" | "down"} towards
 * @returns {Place}
 */
export function stack(slot, cards, fanned = 1, towards = "right") {
  const first = Math.max(0, cards.length - fanned);
  const offsets = cards.map((_, index) => {
    const spread = Math.max(0, index - first) * slot.width;
    return towards === "right" ? { x: spread * FACE.sideways, y: 0 } : { x: 0, y: spread * FACE.usual };
  });
  return { slot, reach: slot, offsets };
}

/**
 * A column that ends above `bottom`. Face-down cards close up first, since they have nothing to show.
 * @param {Box} slot
 * @param {(string | null)[]} cards
 * @param {number} bottom
 * @param {"usual" | "largePrint"} spread
 * @returns {Place}
 */
export function column(slot, cards, bottom, spread = "usual") {
  const covered = cards.slice(0, -1);
  const hidden = covered.filter((card) => card === null).length;
  const shown = covered.length - hidden;
  const spare = Math.max(0, bottom - slot.y - slot.height) / slot.width;
  const roomy = Math.min(FACE.most, Math.max(FACE.onTallScreens, spare / CROWD));
  const wanted = spare > TALL ? roomy : FACE[spread];
  const leftForHidden = (spare - shown * wanted) / (hidden || 1);
  const back = Math.min(BACK.usual, Math.max(BACK.least, leftForHidden));
  const face = Math.min(wanted, Math.max(0, spare - hidden * back) / (shown || 1));
  let y = 0;
  const offsets = cards.map((card) => {
    const offset = { x: 0, y };
    y += (card === null ? back : face) * slot.width;
    return offset;
  });
  return { slot, reach: { ...slot, height: bottom - slot.y }, offsets };
}

/**
 * The layout as seen in a mirror. A sideways fan still shows its left corners, and ends on its slot.
 * @param {Layout} layout
 * @param {number} width
 * @returns {Layout}
 */
export function mirror(layout, width) {
  /** @type {<Area extends Box>(box: Area) => Area} */
  const flip = (box) => ({ ...box, x: width - box.x - box.width });
  return Object.fromEntries(
    Object.entries(layout).map(([pile, { slot, reach, offsets, label, isFolded }]) => {
      const spread = offsets.at(-1)?.x ?? 0;
      const shifted = offsets.map(({ x, y }) => ({ x: x - spread, y }));
      return [
        pile,
        { slot: flip(slot), reach: flip(reach), offsets: shifted, label: label && flip(label), isFolded },
      ];
    }),
  );
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grow({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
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
 * Where a card lies; the bare slot if there is no such card.
 * @param {Place} place
 * @param {number} index
 * @returns {Box}
 */
export function cardBox({ slot, offsets }, index) {
  const { x, y } = offsets[index] ?? { x: 0, y: 0 };
  return { ...slot, x: slot.x + x, y: slot.y + y };
}

/**
 * How much of a card's height shows above the next one, in card widths. One that is not fanned downwards counts as whole.
 * @param {Place} place
 * @param {number} index
 */
export const uncovered = ({ slot, offsets }, index) =>
  ((offsets[index + 1] ?? offsets[index]).y - offsets[index].y) / slot.width || CARD_HEIGHT;

/**
 * The pile at a point, and the index of its uppermost card there, or -1 on a bare slot.
 * Where piles overlap, the later one lies on top, and a card counts before a slot.
 * @param {Layout} layout
 * @param {Point} point
 */
export function pileAt(layout, point) {
  const isHit = (/** @type {Box} */ box) => overlap(box, { ...point, width: 1, height: 1 }) > 0;
  const hits = Object.entries(layout).flatMap(([pile, place]) => {
    const index = place.offsets.findLastIndex((_, each) => isHit(cardBox(place, each)));
    return index >= 0 || isHit(place.slot) ? { pile, index } : [];
  });
  return hits.findLast(({ index }) => index >= 0) ?? hits.at(0) ?? null;
}
