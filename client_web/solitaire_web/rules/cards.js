/** Reading a card's code, such as `TH0`. */

const RANKS = "A23456789TJQK";

export const KING = RANKS.length;

/** @type {Record<string, string>} */
const WORDS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {string} card */
export const suitOf = (card) => card[1];

/** @param {string} card */
export const deckOf = (card) => Number(card[2]);

/** @param {string} card */
export const isRed = (card) => "DH".includes(suitOf(card));

/** @param {number} rank */
export const rankName = (rank) => WORDS[RANKS[rank - 1]] ?? String(rank);

/** Such as `an 8`. @param {number} rank */
export const aRank = (rank) => `${rank === 1 || rank === 8 ? "an" : "a"} ${rankName(rank)}`;

/** @param {string} card */
export const suitName = (card) => SUITS[suitOf(card)];

/** @param {string} card */
export const nameOf = (card) => `${rankName(rankOf(card))} of ${suitName(card)}`;
