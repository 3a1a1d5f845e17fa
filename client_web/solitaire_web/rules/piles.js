/** Finding piles by their kind, and moving cards between them. */

/** @import { PileRule, Snapshot, Transfer } from "../protocol.js" */

/** A racer with so few cards to go is pointed out to the others. */
export const NEARLY_OUT = 3;

/**
 * The piles of one kind that a seat may use: its own, and the shared ones.
 * @param {Snapshot} room
 * @param {PileRule["kind"]} kind
 */
export const pilesOf = ({ pile_rules, seat: own }, kind, seat = own ?? 0) =>
  Object.keys(pile_rules).filter(
    (pile) => pile_rules[pile].kind === kind && (pile_rules[pile].owner ?? seat) === seat,
  );

/**
 * @param {Snapshot} room
 * @param {string} pile
 */
export const isCovered = ({ pile_rules, piles }, pile) =>
  pile_rules[pile].covered_by.some((cover) => piles[cover].length > 0);

/**
 * A place in a pyramid is nothing but its card.
 * @param {Snapshot} room
 * @param {string} pile
 */
export const isGone = ({ pile_rules, piles }, pile) =>
  pile_rules[pile].kind === "pyramid" && !piles[pile].length;

/**
 * A pyramid's places are numbered from its peak, row by row.
 * @param {string} pile
 */
export function inPyramid(pile) {
  const number = Number(/\d+$/.exec(pile));
  const row = Math.floor((Math.sqrt(8 * number + 1) - 1) / 2);
  return { row, place: number - (row * (row + 1)) / 2 };
}

/**
 * @param {Snapshot["piles"]} piles
 * @param {Transfer[]} transfers
 */
export function transfer(piles, transfers) {
  const after = { ...piles };
  for (const { from, to, cards } of transfers) {
    after[from] = after[from].slice(0, after[from].length - cards.length);
    after[to] = [...after[to], ...cards];
  }
  return after;
}
