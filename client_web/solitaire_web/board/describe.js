/** The table in words, for those who hear it. */

/** @import { Snapshot } from "../protocol.js" */
import { aRank, nameOf, rankOf } from "../rules/cards.js";
import { inPyramid, isCovered, pilesOf } from "../rules/piles.js";
import { turnoversLeft } from "../rules/predict.js";

/**
 * @param {number} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/**
 * Such as `column 3`, or `Grace's waste`.
 * @param {Snapshot} room
 * @param {string} pile
 */
export function pileName(room, pile) {
  const { kind, owner } = room.pile_rules[pile];
  if (kind === "hand") return "drawn card";
  if (kind === "pyramid") return `row ${inPyramid(pile).row + 1}, place ${inPyramid(pile).place + 1}`;
  const number = /\d+$/.exec(pile);
  const name = number ? `${kind} ${Number(number[0]) + 1}` : kind;
  return owner === null || owner === room.seat ? name : `${room.seats[owner]?.name ?? "Free seat"}’s ${name}`;
}

/**
 * What is left after this trip through a stock; nothing if there is no limit. One with no waste counts its deals.
 * @param {Snapshot} room
 * @param {string} stock
 */
export function passesLeft(room, stock) {
  if (!pilesOf(room, "waste").length) {
    const deals = room.piles[stock].length / pilesOf(room, "column").length;
    return deals ? counted(deals, "deal") : "";
  }
  const left = turnoversLeft(room, room.pile_rules[stock].owner ?? 0);
  if (left === Infinity) return "";
  if (left > 0) return `${counted(left, "pass", "passes")} left`;
  return room.piles[stock].length ? "last pass" : "no passes left";
}

/**
 * A pile's name, with what can be seen of it.
 * @param {Snapshot} room
 * @param {string} pile
 */
export const describePile = (room, pile) => `${pileName(room, pile)}: ${contents(room, pile) || "empty"}`;

/**
 * @param {Snapshot} room
 * @param {string} pile
 */
function contents(room, pile) {
  const cards = room.piles[pile];
  const { kind, wraps, starts } = room.pile_rules[pile];
  if (kind === "stock") return listed([counted(cards.length, "card"), passesLeft(room, pile)]);
  const faces = cards.filter((card) => card !== null).map(nameOf);
  if (kind === "foundation" && wraps && !cards.length) return `empty, starts with ${aRank(rankOf(starts))}`;
  if (isCovered(room, pile)) return `${faces[0]}, covered`;
  if (kind !== "column" && kind !== "reserve") return faces.at(-1);
  const hidden = cards.length - faces.length;
  return listed([hidden ? `${hidden} face down` : "", ...faces]);
}

/** @param {string[]} phrases */
const listed = (phrases) => phrases.filter(Boolean).join(", ");
