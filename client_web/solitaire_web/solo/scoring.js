/** A solo game's points, as the server counts them. */

/** @import { Rules, Snapshot, Transfer } from "../protocol.js" */

/**
 * @typedef {object} Tally All that is counted in a game, and that an undo puts back.
 * @property {number} score
 * @property {number} turnovers
 * @property {number} debt What taking cards back has cost beyond a score of nothing.
 * @property {number} scoredAt The second of the game up to which time has been charged.
 * @property {number} paidForTime
 */

const VEGAS_STAKE = -52;
const VEGAS_CARD = 5;

/**
 * Canfield's first foundation is dealt a card.
 * @param {Rules} rules
 * @param {Snapshot["piles"]} piles
 */
export const firstScore = ({ scoring }, { f0 }) =>
  ({ vegas: VEGAS_STAKE, standard: f0.length, none: 0 })[scoring];

/**
 * @param {Snapshot} room
 * @param {Tally} tally
 * @param {Transfer} transfer
 * @returns {Tally}
 */
export function afterTransfer({ rules, pile_rules }, tally, { from, to, cards }) {
  const [source, target] = [pile_rules[from].kind, pile_rules[to].kind];
  if (target === "stock") tally = { ...tally, turnovers: tally.turnovers + 1 };
  if (rules.scoring === "none") return tally;
  if (rules.scoring === "vegas" || rules.game !== "klondike") {
    const gain = cards.length * (Number(target === "foundation") - Number(source === "foundation"));
    return { ...tally, score: tally.score + gain * (rules.scoring === "vegas" ? VEGAS_CARD : 1) };
  }
  if (target === "foundation") return earn(tally, 10);
  if (source === "foundation") return earn(tally, -15);
  if (from === to || (source === "waste" && target === "column")) return earn(tally, 5);
  if (target !== "stock") return tally;
  return fine(tally, rules.draw === 1 ? 100 : 20 * Number(tally.turnovers >= 4));
}

/** Two points for every ten seconds completed since the last charge. @type {(tally: Tally, second: number) => Tally} */
export function chargeTime(tally, second) {
  const scoredAt = Math.max(second, tally.scoredAt);
  const { score } = fine(tally, 2 * (Math.floor(scoredAt / 10) - Math.floor(tally.scoredAt / 10)));
  return { ...tally, score, scoredAt, paidForTime: tally.paidForTime + tally.score - score };
}

/** For an undo or a redo. What has been paid for time stays paid. @type {(then: Tally, now: Tally) => Tally} */
export function restore(then, { scoredAt, paidForTime }) {
  const paidSince = paidForTime - then.paidForTime;
  return { ...(paidSince ? earn(then, -paidSince) : then), scoredAt, paidForTime };
}

/** @type {(tally: Tally, seconds: number) => Tally} */
export const addTimeBonus = (tally, seconds) =>
  seconds >= 30 ? earn(tally, Math.floor(700_000 / seconds)) : tally;

/** @type {(tally: Tally, points: number) => Tally} */
function earn(tally, points) {
  const balance = tally.score - tally.debt + points;
  return { ...tally, score: Math.max(0, balance), debt: Math.max(0, -balance) };
}

/** @type {(tally: Tally, points: number) => Tally} */
const fine = (tally, points) => ({ ...tally, score: Math.max(0, tally.score - points) });
