/** Why a play cannot be made, told at once and without asking the server. */

/** @import { PileRule, Snapshot } from "../protocol.js" */
/** @import { Run } from "./predict.js" */
import { BUILDS, rankUnder, takes } from "./builds.js";
import { aRank, nameOf, rankOf } from "./cards.js";
import { isCovered, pilesOf } from "./piles.js";
import { isFoundation, mostAtOnce, turnedUp } from "./predict.js";

const COVERED = "That card is still covered.";

/** @type {Partial<Record<PileRule["kind"], string>>} For piles on which nothing is built. */
const NEVER = {
  cell: "A cell holds one card.",
  foundation: "A whole suit leaves by itself, from king to ace.",
};

/**
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} pile One that does not take the run.
 */
export function whyNot(room, { from, cards }, pile) {
  const rule = room.pile_rules[pile];
  const { kind, starts } = rule;
  const top = room.piles[pile].at(-1);
  if (isCovered(room, pile)) return COVERED;
  if (kind !== "column" && starts && cards.length > 1) return `A ${kind} takes one card at a time.`;
  if (kind === "foundation" && isFoundation(room, from)) return "A card cannot change foundations.";
  if (takes(rule, top, cards[0])) {
    return `That is ${cards.length} cards, and the empty cells and columns allow ${mostAtOnce(room, pile)}.`;
  }
  if (top !== undefined || kind === "foundation" || !BUILDS[rule.builds]) return whatItNeeds(rule, cards[0]);
  return starts ? `Only ${aRank(rankOf(starts))} can start an empty ${kind}.` : "There is no card there.";
}

/**
 * @param {PileRule} rule
 * @param {string} card
 */
function whatItNeeds(rule, card) {
  const [build, under, name] = [BUILDS[rule.builds], rankUnder(rule, card), `The ${nameOf(card)}`];
  if (rule.builds === "kings") return "Only a king leaves alone. Other cards leave in pairs that make 13.";
  if (!build) return NEVER[rule.kind] ?? `${name} cannot go there.`;
  if (rule.kind === "foundation" && rule.starts.includes(card[0]))
    return `${name} needs an empty foundation.`;
  if (under) return `${name} needs ${build.needs(card, under)}.`;
  return rule.kind === "column" ? `${name} needs an empty column.` : "A king leaves alone.";
}

/**
 * Why a face-up card of the pile cannot be picked up, if the player could wonder.
 * @param {Snapshot} room
 * @param {string} pile
 */
export function whyNotPickUp(room, pile) {
  const { kind, gives } = room.pile_rules[pile];
  if (isCovered(room, pile)) return COVERED;
  if (kind !== "column") return undefined;
  return `Cards move together only if they form a run${gives === "suited_run" ? " in one suit" : ""}.`;
}

/** @param {Snapshot} room */
export function whyNoDraw(room) {
  const [stock] = pilesOf(room, "stock");
  if (!stock) return "This game has no stock.";
  if (room.piles[stock].length) return "Every column needs a card before the stock can deal.";
  return turnedUp(room, room.seat ?? 0).length ? "No passes are left." : "There is nothing left to draw.";
}
