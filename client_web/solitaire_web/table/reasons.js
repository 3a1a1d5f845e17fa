/** Why a play cannot be made, told at once and without asking the server. */

/** @import { PileRule, Snapshot } from "../protocol.js" */
/** @import { Run } from "./predict.js" */
import { isRed, nameOf, rankName, rankOf, suitName } from "./cards.js";
import { isFoundation, usable } from "./predict.js";

const KING = 13;

/** @type {Record<PileRule["builds"], (card: string) => string>} */
const NEEDS = {
  never: () => "cannot go there",
  down_in_alternate_colours: (card) =>
    rankOf(card) === KING
      ? "needs an empty column"
      : `needs a ${isRed(card) ? "black" : "red"} ${rankName(rankOf(card) + 1)}`,
  up_in_suit: (card) =>
    rankOf(card) === 1
      ? "needs an empty foundation"
      : `needs the ${rankName(rankOf(card) - 1)} of ${suitName(card)}`,
};

/**
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} pile One that does not take the run.
 */
export function whyNot(room, { from, cards }, pile) {
  const { kind, builds, starts } = room.pile_rules[pile];
  if (kind === "foundation" && cards.length > 1) return "A foundation takes one card at a time.";
  if (kind === "foundation" && isFoundation(room, from)) return "A card cannot change foundations.";
  if (kind === "column" && !room.piles[pile].length) {
    return `Only a ${rankName(rankOf(starts))} can start an empty column.`;
  }
  return `The ${nameOf(cards[0])} ${NEEDS[builds](cards[0])}.`;
}

/** @param {Snapshot} room */
export function whyNoDraw(room) {
  const [waste] = usable(room, "waste");
  return room.piles[waste]?.length ? "No passes are left." : "There is nothing left to draw.";
}
