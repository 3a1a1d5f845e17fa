/** A solo deal, from its public number, and the cards that lie face down in any later position of it. */

/** @import { Rules, Snapshot } from "../protocol.js" */
/** @import { SoloGameName } from "../rules/games.js" */
import { RANKS } from "../rules/cards.js";
import { bytesToHex, sha256, utf8ToBytes } from "../vendor/sha256.js";

/** Each pile from bottom to top, with every card named. Those left out start empty. @typedef {Record<string, string[]>} Deal */

const SUITS = "CDHS";

/** The suit of each thirteen of Spider's cards. */
const SPIDER_SETS = { 1: "SSSSSSSS", 2: "SHHSSHHS", 4: "CDHSCDHS" };

/** @param {string} text */
export const digest = (text) => bytesToHex(sha256(utf8ToBytes(text)));

/**
 * Each set of a suit gets its own deck number.
 * @param {string} sets
 * @param {number} number
 */
function shuffled(sets, number) {
  const deckOf = (/** @type {number} */ set) => sets.slice(0, set).split(sets[set]).length - 1;
  return [...sets]
    .flatMap((suit, set) => [...RANKS].map((rank) => rank + suit + deckOf(set)))
    .map((card, index) => ({ card, key: digest(`${number}:${index}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}

/** @param {number} state The deal's number. */
function shuffledAsMicrosoft(state) {
  const left = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => `${rank}${suit}0`));
  const cards = [];
  while (left.length) {
    state = (214_013 * state + 2_531_011) % 2 ** 31;
    const index = (state >> 16) % left.length;
    cards.push(left[index]);
    left[index] = left[left.length - 1];
    left.pop();
  }
  return cards;
}

/**
 * Row by row and from left to right. The first card left over is the first to be drawn.
 * @param {string[]} cards
 * @param {[pile: string, height: number][]} piles
 * @returns {Deal}
 */
function inRows(cards, piles) {
  /** @type {Deal} */
  const dealt = Object.fromEntries(piles.map(([pile]) => [pile, []]));
  let next = 0;
  for (let row = 0; piles.some(([, height]) => row < height); row++) {
    for (const [pile, height] of piles) if (row < height) dealt[pile].push(cards[next++]);
  }
  return next < cards.length ? { ...dealt, "0.stock": cards.slice(next).reverse() } : dealt;
}

/** @type {(heights: number[], prefix?: string) => [string, number][]} */
const numbered = (heights, prefix = "0.t") => heights.map((height, index) => [prefix + index, height]);

/** @type {Record<SoloGameName, (number: number, rules: Rules) => Deal>} */
const DEALERS = {
  klondike: (number) => inRows(shuffled(SUITS, number), numbered([1, 2, 3, 4, 5, 6, 7])),
  spider: (number, { suits }) =>
    inRows(shuffled(SPIDER_SETS[suits ?? 1], number), numbered([6, 6, 6, 6, 5, 5, 5, 5, 5, 5])),
  freecell: (number) => inRows(shuffledAsMicrosoft(number), numbered([7, 7, 7, 7, 6, 6, 6, 6])),
  pyramid: (number) => inRows(shuffled(SUITS, number), numbered(Array(28).fill(1), "0.p")),
  canfield(number) {
    const cards = shuffled(SUITS, number);
    return { "0.reserve": cards.splice(0, 13), ...inRows(cards, [["f0", 1], ...numbered([1, 1, 1, 1])]) };
  },
};

let latest = { key: "", deal: /** @type {Deal} */ ({}) };

/** @param {Pick<Snapshot, "rules" | "deal">} room */
export function dealOf({ rules, deal }) {
  const key = `${rules.game} ${rules.suits} ${deal}`;
  if (key !== latest.key) {
    latest = { key, deal: DEALERS[/** @type {SoloGameName} */ (rules.game)](deal ?? 0, rules) };
  }
  return latest.deal;
}

/**
 * From the bottom. In every game, a card lies face down only on the pile that it was dealt to, and in that order:
 * turning the waste over keeps it. So the position alone says which they are.
 * @param {Snapshot} room
 * @param {string} pile
 */
export function faceDownIn(room, pile) {
  const seen = new Set(Object.values(room.piles).flat());
  return (dealOf(room)[pile] ?? []).filter((card) => !seen.has(card));
}

/** Whether the page can name every card of a room. A newer server may deal in some other way. @param {Snapshot} room */
export const isKnownDeal = (room) =>
  room.mode === "solo" &&
  room.deal !== null &&
  Object.hasOwn(DEALERS, room.rules.game) &&
  Object.entries(room.piles).every(
    ([pile, cards]) => cards.filter((card) => !card).length === faceDownIn(room, pile).length,
  );
