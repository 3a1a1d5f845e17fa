/** Reading a card's code, such as `TH0`. */

export const RANKS = "A23456789TJQK";

export const ACE = 1;
export const KING = RANKS.length;

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {string} card */
export const suitOf = (card) => card[1];

/** @param {string} card */
export const deckOf = (card) => Number(card[2]);

/** @param {string} card */
export const isRed = (card) => "DH".includes(suitOf(card));
