/** The index in a card's corner. Ranks are strokes, not type, so that they are the same on every system. */

import { LOCALE } from "../i18n/language.js";
import { layer, moved, path, pip } from "./shapes.js";

/** The centre line of each rank, 19 high and about 14 wide. @type {Record<string, string>} */
const RANKS = {
  A: "M-.5 19L7 0L14.5 19M2.5 13.5H11.5",
  2: "M1 4.5C1.5-1.5 13-1.8 13 5C13 10 5 13 1 19H13.5",
  3: "M1.5 0H12.5L6 7.3C15.5 6.5 15.5 19.2 6.5 19.2Q2.5 19.2 .5 16.3",
  4: "M10.5 19V0L0 13.5H14.5",
  5: "M12.5 0H2.8L1.8 8.5C16 2.5 17.5 19.2 6.5 19.2Q2.8 19.2 .8 16.5",
  6: "M11 .2C4-1 .8 5 .8 13a6.2 6.2 0 0 0 12.4 0a6.2 5.7 0 0 0-12.4 0",
  7: "M.5 0H13.5Q6.5 9 5 19",
  8: "M7 8.7a5.2 4.4 0 1 1 .01 0a6.3 5.3 0 1 1-.02 0",
  9: "M3 18.8C10 20 13.2 14 13.2 6a6.2 6.2 0 0 0-12.4 0a6.2 5.7 0 0 0 12.4 0",
  T: "M-2.5 2L.5 0V19M7.5 6a5.2 6.2 0 0 1 10.4 0v7a5.2 6.2 0 0 1-10.4 0Z",
  J: "M6 0H12V13C12 21 1.5 21 1 14.5",
  Q: "M7-.2a7.5 9.5 0 1 0 .01 0M8.5 13L15 20",
  K: "M1.2 0V19M13 0L1.5 11.5M5.8 7.8L14 19",
  B: "M1.2 9H7C13.8 9 13.8 0 7 0H1.2V19H7.5C15.3 19 15.3 9 7.5 9",
  D: "M1.2 0V19H5C16.8 19 16.8 0 5 0Z",
  R: "M1.2 19V0H7C15 0 15 10.5 7 10.5H1.2M7.5 10.5L13.5 19",
  V: "M-.5 0L7 19L14.5 0",
};

/**
 * Where a language's own cards have other letters: Bube and Dame; valet, dame and roi.
 * @type {Record<string, Record<string, string>>}
 */
const LETTERS = { de: { J: "B", Q: "D" }, fr: { J: "V", Q: "D", K: "R" } };

/** @param {string} rank As in a card's code. */
export const letterOf = (rank) => LETTERS[LOCALE]?.[rank] ?? rank;

/** @param {string} rank */
const drawn = (rank) => path("rank", RANKS[letterOf(rank)]);

/**
 * Rank and suit side by side, within the 50 by 30 that shows of a fanned card.
 * @param {string} rank
 * @param {string} suit
 */
export const index = (rank, suit) =>
  layer("index", moved("translate(8 7)", drawn(rank)), pip(suit, rank === "T" ? 40.5 : 39, 16.5, 22));

/**
 * The large-print index, across the top 48 of the card. The rank keeps to the left half, which shows in a sideways fan.
 * @param {string} rank
 * @param {string} suit
 */
export const largeIndex = (rank, suit) =>
  layer(
    "large-index",
    moved(rank === "T" ? "translate(12 7) scale(1.8 1.85)" : "translate(11 7) scale(2.1 1.85)", drawn(rank)),
    pip(suit, 74, 25, 41),
  );
