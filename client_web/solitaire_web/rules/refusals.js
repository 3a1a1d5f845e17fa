/** Why a play is illegal, told without asking the server. The checks are the engine's, in the engine's order. */

/** @import { Phrase, PileRule, Snapshot } from "../protocol.js" */
/** @import { Run } from "./predict.js" */
import { phrase } from "../i18n/text.js";
import { BUILDS, rankUnder, takes } from "./builds.js";
import { ACE, deckOf, rankOf } from "./cards.js";
import { isCovered, pilesOf } from "./piles.js";
import { ANY_FOUNDATION, isFoundation, mostAtOnce, turnedUp } from "./predict.js";

/**
 * @param {Snapshot} room
 * @param {string} pile One that does not give up the face-up card that is wanted.
 */
export function whyNotPickUp(room, pile) {
  const { kind, gives } = room.pile_rules[pile];
  if (isCovered(room, pile)) return phrase("refusal-covered");
  if (gives === "nothing") return phrase("refusal-no-take-back", { kind });
  if (gives === "top") return phrase("refusal-only-top", { kind });
  return gives === "suited_run" ? phrase("refusal-not-a-suited-run") : phrase("refusal-not-a-run");
}

/**
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} to A pile that does not take the run, or `ANY_FOUNDATION` if none of them does.
 */
export function whyNotPutDown(room, { from, cards }, to) {
  if (from === to) return phrase("refusal-already-there");
  const first = cardInItsPlace(room, { from, cards }, to);
  if (first) return phrase("refusal-beaten", { name: room.seats[deckOf(first)]?.name ?? "", card: first });
  const pile = to === ANY_FOUNDATION ? pilesOf(room, "foundation")[0] : to;
  const [rule, top] = [room.pile_rules[pile], room.piles[pile].at(-1)];
  const { kind, starts } = rule;
  if (isCovered(room, pile)) return phrase("refusal-covered");
  if (kind === "foundation" && isFoundation(room, from)) return phrase("refusal-between-foundations");
  if (cards.length > 1 && kind !== "column" && starts) return phrase("refusal-one-at-a-time", { kind });
  if (takes(rule, top, cards[0])) {
    return phrase("refusal-too-few-spaces", { count: cards.length, most: mostAtOnce(room, pile) });
  }
  if (to === ANY_FOUNDATION || top !== undefined || !BUILDS[rule.builds]) return whatItNeeds(rule, cards[0]);
  return starts
    ? phrase("refusal-wrong-start", { rank: rankOf(starts), kind })
    : phrase("refusal-no-card-there");
}

/**
 * The rival's card that lies where this one was sent, whatever has been played on it since.
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} to
 */
function cardInItsPlace(room, { cards: [card, ...above] }, to) {
  if (room.seats.length === 1 || above.length) return undefined;
  const areAces = (/** @type {string} */ other) => rankOf(other) === ACE && rankOf(card) === ACE;
  return pilesOf(room, "foundation")
    .flatMap((pile) => (to === pile || to === ANY_FOUNDATION ? [room.piles[pile]] : []))
    .sort((a, b) => a.length - b.length)
    .flat()
    .find(
      (other) =>
        other && deckOf(other) !== deckOf(card) && (other.slice(0, 2) === card.slice(0, 2) || areAces(other)),
    );
}

/**
 * @param {PileRule} rule
 * @param {string} card
 * @returns {Phrase}
 */
function whatItNeeds(rule, card) {
  const [{ kind, builds, starts }, build, under] = [rule, BUILDS[rule.builds], rankUnder(rule, card)];
  if (builds === "kings") return phrase("refusal-only-king-alone");
  if (!build) {
    if (kind === "cell") return phrase("refusal-cell-full");
    return kind === "foundation"
      ? phrase("refusal-suit-leaves-by-itself")
      : phrase("refusal-takes-no-cards", { kind });
  }
  if (kind === "foundation" && starts.includes(card[0])) {
    return phrase("refusal-needs-empty-foundation", { rank: rankOf(card) });
  }
  if (under) return build.refusal(card, under);
  return kind === "column" ? phrase("refusal-king-needs-space") : phrase("refusal-king-leaves-alone");
}

/** @param {Snapshot} room */
export function whyNoDraw(room) {
  const [stock] = pilesOf(room, "stock");
  if (!stock) return phrase("refusal-no-stock");
  if (room.piles[stock].length) return phrase("refusal-deal-needs-columns");
  return turnedUp(room, room.seat ?? 0).length
    ? phrase("refusal-last-pass")
    : phrase("refusal-nothing-to-draw");
}
