/** Each seat's deck has a pattern and an emblem as well as a colour, so that nobody needs to tell colours apart. */

import { shape } from "../ui/element.js";
import { disc, layer, moved, path } from "./shapes.js";

/** A tile is drawn from the corner of a square of 15; an emblem within 10 of the origin. */
const DECKS = [
  {
    tile: "m7.5 0q0 7.5 7.5 7.5q-7.5 0-7.5 7.5q0-7.5-7.5-7.5q7.5 0 7.5-7.5m-7.5-1.5l1.5 1.5l-1.5 1.5l-1.5-1.5z",
    emblem: "M0-10L2.8-3.4L10-2.8L4.5 2L6.2 9L0 5.2L-6.2 9L-4.5 2L-10-2.8L-2.8-3.4Z",
  },
  {
    tile: "a7.5 7.5 0 0 0 15 0m-3.5 0a4 4 0 0 1-8 0m-11 7.5a7.5 7.5 0 0 0 15 0m-3.5 0a4 4 0 0 1-8 0",
    emblem: "M1-9A9 9 0 1 0 8.6 3A7.3 7.3 0 0 1 1-9Z",
  },
  { tile: "l7.5 7.5l7.5-7.5m-15 7.5l7.5 7.5l7.5-7.5", emblem: "M0-10L9 6H-9Z" },
  { tile: "h15m-15 0v15m4-11h7v7h-7z", emblem: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z" },
  {
    tile: "m1 1l13 13m0-13l-13 13",
    emblem: "M-9 0A9 9 0 1 0 9 0A9 9 0 1 0-9 0M-4.5 0A4.5 4.5 0 1 1 4.5 0A4.5 4.5 0 1 1-4.5 0Z",
  },
  { tile: "v15m5-15v15m5-15v15", emblem: "M4-10L-7 2H-1L-4 10L7-2H1Z" },
];

const TILE = 15;
const ACROSS = 7;
const DOWN = 9;

/** @param {number} seat */
export function back(seat) {
  const { tile, emblem: outline } = DECKS[seat];
  const tiles = Array.from(
    { length: ACROSS * DOWN },
    (_, n) => `M${(n % ACROSS) * TILE} ${Math.floor(n / ACROSS) * TILE}${tile}`,
  );
  return [
    '<rect class="seat" x="4" y="4" width="92" height="132" rx="5"/>',
    // The inner picture clips the tiles.
    `<svg x="9" y="9" width="82" height="122" viewBox="4 6.5 82 122">${path("weave", tiles.join(""))}</svg>`,
    '<rect class="piping" x="9" y="9" width="82" height="122" rx="1.5"/>',
    disc("seat", 50, 70, 24),
    disc("piping", 50, 70, 24),
    disc("on-seat", 50, 70, 19.5),
    moved("translate(50 70) scale(1.35)", path("seat", outline)),
  ].join("");
}

/** The deck's emblem alone, in the colour of the text around it. @param {number} seat */
export const emblem = (seat) =>
  shape(
    "svg",
    { class: "seat-emblem", viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    shape("path", { d: DECKS[seat].emblem }),
  );

/**
 * Says whose card lies on a shared foundation: a frame, and the deck's emblem on a tab.
 * A game for one may have more decks than a race has seats, and needs no marks.
 * @param {number} seat
 */
export const ownerMark = (seat) =>
  seat >= DECKS.length
    ? ""
    : layer(
        "owner",
        '<rect class="frame" x="1.5" y="1.5" width="97" height="137" rx="6.5"/>',
        layer(
          "tab",
          '<rect class="seat" x="69" width="31" height="30" rx="7"/>',
          moved("translate(84 15) scale(1.1)", path("on-seat", DECKS[seat].emblem)),
        ),
      );
