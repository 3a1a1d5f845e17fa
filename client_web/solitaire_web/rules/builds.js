/** What may lie on what, by a pile's declared rule. */

/** @import { PileRule } from "../protocol.js" */
import { aRank, isRed, KING, rankName, rankOf, suitName, suitOf } from "./cards.js";

/**
 * @typedef {object} Build
 * @property {(rank: number) => number} under The rank that a rank lies on.
 * @property {(card: string, top: string) => boolean} suitFits
 * @property {(card: string, under: number) => string} needs What the card needs to lie on, in words.
 */

/** @type {Record<PileRule["builds"], Build | null>} Null where the top card does not matter. */
export const BUILDS = {
  never: null,
  kings: null,
  down_in_alternate_colours: {
    under: (rank) => rank + 1,
    suitFits: (card, top) => isRed(card) !== isRed(top),
    needs: (card, under) => `a ${isRed(card) ? "black" : "red"} ${rankName(under)}`,
  },
  down_in_any_suit: { under: (rank) => rank + 1, suitFits: () => true, needs: (_, under) => aRank(under) },
  up_in_suit: {
    under: (rank) => rank - 1,
    suitFits: (card, top) => suitOf(card) === suitOf(top),
    needs: (card, under) => `the ${rankName(under)} of ${suitName(card)}`,
  },
  to_thirteen: {
    under: (rank) => KING - rank,
    suitFits: () => true,
    needs: (_, under) => `${aRank(under)} to make 13`,
  },
};

/**
 * The rank that the card has to lie on. There is none beyond ace and king, unless the pile wraps.
 * @param {PileRule} rule
 * @param {string} card
 */
export function rankUnder({ builds, wraps }, card) {
  const rank = BUILDS[builds]?.under(rankOf(card));
  if (rank === undefined || (rank >= 1 && rank <= KING)) return rank;
  return wraps ? Math.abs(rank - KING) : undefined;
}

/**
 * @param {PileRule} rule
 * @param {string | null | undefined} top Undefined on an empty pile.
 * @param {string} card
 */
export function takes(rule, top, card) {
  if (top === undefined || rule.builds === "kings") return rule.starts.includes(card[0]);
  return top !== null && rankOf(top) === rankUnder(rule, card) && !!BUILDS[rule.builds]?.suitFits(card, top);
}

/**
 * @param {PileRule} rule
 * @param {(string | null)[]} cards
 * @returns {cards is string[]}
 */
export function isRun(rule, cards) {
  const [first] = cards;
  if (!first) return false;
  const inSuit = (/** @type {string} */ card) =>
    rule.gives !== "suited_run" || suitOf(card) === suitOf(first);
  return cards.slice(1).every((card, under) => card && inSuit(card) && takes(rule, cards[under], card));
}

/**
 * Whether a card put here leaves together with the one under it.
 * @param {PileRule} rule
 */
export const makesPairs = ({ builds }) => builds === "to_thirteen";
