/** What may lie on what, by a pile's declared rule. */

/** @import { Phrase, PileRule } from "../protocol.js" */
import { phrase } from "../i18n/text.js";
import { isRed, KING, rankOf, suitOf } from "./cards.js";

/**
 * @typedef {object} Build
 * @property {(rank: number) => number} under The rank that a rank lies on.
 * @property {(card: string, top: string) => boolean} suitFits
 * @property {(card: string, under: number) => Phrase} refusal What the card needs to lie on.
 */

/** @type {Record<PileRule["builds"], Build | null>} Null where the top card does not matter. */
export const BUILDS = {
  never: null,
  kings: null,
  down_in_alternate_colours: {
    under: (rank) => rank + 1,
    suitFits: (card, top) => isRed(card) !== isRed(top),
    refusal: (card, rank) =>
      phrase("refusal-needs-colour", { card, rank, colour: isRed(card) ? "black" : "red" }),
  },
  down_in_any_suit: {
    under: (rank) => rank + 1,
    suitFits: () => true,
    refusal: (card, rank) => phrase("refusal-needs-rank", { card, rank }),
  },
  up_in_suit: {
    under: (rank) => rank - 1,
    suitFits: (card, top) => suitOf(card) === suitOf(top),
    refusal: (card, rank) => phrase("refusal-needs-card", { card, rank, suit: suitOf(card) }),
  },
  to_thirteen: {
    under: (rank) => KING - rank,
    suitFits: () => true,
    refusal: (card, rank) => phrase("refusal-needs-thirteen", { card, rank }),
  },
};

/** @type {PileRule["kind"][]} */
const KINDS = ["stock", "waste", "column", "foundation", "cell", "reserve", "pyramid", "hand"];
/** @type {PileRule["gives"][]} */
const GIVES = ["nothing", "top", "run", "suited_run"];

/** A newer server may declare a pile that this page can neither place nor predict. @param {PileRule} rule */
export const isKnownRule = ({ kind, gives, builds }) =>
  KINDS.includes(kind) && GIVES.includes(gives) && Object.hasOwn(BUILDS, builds);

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
