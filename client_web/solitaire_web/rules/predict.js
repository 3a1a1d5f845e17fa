/** What the server will allow, worked out from the pile rules that it declares. No hidden card is guessed. */

/** @import { Move, PileRule, Snapshot, Transfer } from "../protocol.js" */
/** @import { SeatCommand } from "../net/room-state.js" */
import { withAutoMoves } from "./auto-moves.js";
import { isRun, takes } from "./builds.js";
import { suitOf } from "./cards.js";
import { isCovered, pilesOf } from "./piles.js";
import { aceOf } from "./places.js";

/** As a move's target: whichever foundation takes the card. */
export const ANY_FOUNDATION = "f";

/**
 * @typedef {object} Run Cards that are picked up together, from bottom to top.
 * @property {string} from
 * @property {string[]} cards
 */

/**
 * @param {Snapshot} room
 * @param {string} pile
 */
export function mayTouch(room, pile) {
  const { owner } = room.pile_rules[pile];
  return room.phase === "playing" && room.seat !== null && (owner ?? room.seat) === room.seat;
}

/**
 * @param {Snapshot} room
 * @param {string} pile
 */
export const isFoundation = (room, pile) =>
  pile === ANY_FOUNDATION || room.pile_rules[pile].kind === "foundation";

/**
 * The player's own and the shared piles of one kind.
 * @param {Snapshot} room
 * @param {PileRule["kind"]} kind
 */
export const usable = (room, kind) => pilesOf(room, kind).filter((pile) => mayTouch(room, pile));

/**
 * @param {Snapshot} room
 * @param {string} from
 * @param {string} card
 * @returns {Run | null}
 */
export function pickUp(room, from, card) {
  const rule = room.pile_rules[from];
  const index = room.piles[from].indexOf(card);
  if (index < 0 || rule.gives === "nothing" || !mayTouch(room, from) || isCovered(room, from)) return null;
  const cards = room.piles[from].slice(index);
  return isRun(rule, cards) && (rule.gives !== "top" || cards.length === 1) ? { from, cards } : null;
}

/**
 * Every run that can be picked up from a pile, the longest first.
 * @param {Snapshot} room
 * @param {string} pile
 */
export const runsIn = (room, pile) =>
  room.piles[pile].flatMap((card) => (card && pickUp(room, pile, card)) || []);

/**
 * Every pile that takes the run.
 * @param {Snapshot} room
 * @param {Run} run
 */
export function targetsFor(room, { from, cards }) {
  return Object.keys(room.pile_rules).filter((pile) => {
    if (pile === from || !mayTouch(room, pile) || isCovered(room, pile)) return false;
    if (isFoundation(room, from) && isFoundation(room, pile)) return false;
    if (!room.piles[pile].length && (aceOf(pile) ?? cards[0]) !== cards[0]) return false;
    return (
      takes(room.pile_rules[pile], room.piles[pile].at(-1), cards[0]) &&
      cards.length <= mostAtOnce(room, pile)
    );
  });
}

/**
 * How many cards a pile takes in one move.
 * @param {Snapshot} room
 * @param {string} target
 */
export function mostAtOnce(room, target) {
  const { kind, needs_spaces } = room.pile_rules[target];
  if (!needs_spaces) return kind === "column" ? Infinity : 1;
  const spaces = (/** @type {PileRule["kind"]} */ sort) =>
    pilesOf(room, sort).filter((pile) => pile !== target && !room.piles[pile].length).length;
  return (spaces("cell") + 1) * 2 ** spaces("column");
}

/**
 * The pile on which a run put on `pile` lands, if any. All foundations count as one.
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} pile
 */
export function landingPile(room, run, pile) {
  const meant = isFoundation(room, pile) ? usable(room, "foundation") : [pile];
  return targetsFor(room, run).find((target) => meant.includes(target));
}

/**
 * Where a tap sends the run. Of equally good piles it is the next along, so that more taps try each in turn.
 * @param {Snapshot} room
 * @param {Run} run
 * @returns {string | undefined}
 */
export function bestTarget(room, run) {
  const order = Object.keys(room.pile_rules);
  const isBehind = (/** @type {string} */ pile) =>
    Number(!isFoundation(room, pile) && order.indexOf(pile) < order.indexOf(run.from));
  return targetsFor(room, run)
    .filter((pile) => merit(room, run, pile) > 0)
    .sort((a, b) => merit(room, run, b) - merit(room, run, a) || isBehind(a) - isBehind(b))[0];
}

/**
 * From the best: a foundation, a card of the run's suit, any card, a cell, an empty column.
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} target
 */
function merit(room, { from, cards }, target) {
  const [{ kind }, top] = [room.pile_rules[target], room.piles[target].at(-1)];
  if (kind === "foundation") return 5;
  if (top) return suitOf(top) === suitOf(cards[0]) ? 4 : 3;
  if (kind !== "cell") return 1;
  return room.pile_rules[from].kind === "cell" ? 0 : 2;
}

/**
 * @param {Snapshot} room
 * @param {number} seat
 */
export const turnoversLeft = (room, seat) => (room.rules.passes ?? Infinity) - 1 - room.turnovers[seat];

/**
 * The cards that the seat has drawn and not played, in the order in which they came.
 * @param {Snapshot} room
 * @param {number} seat
 */
export const turnedUp = (room, seat) =>
  [...pilesOf(room, "waste", seat), ...pilesOf(room, "hand", seat)].flatMap((pile) => room.piles[pile]);

/**
 * Whether the seat has a waste to turn over, and a pass left.
 * @param {Snapshot} room
 * @param {number} seat
 */
export const mayTurnOver = (room, seat) => turnoversLeft(room, seat) > 0 && turnedUp(room, seat).length > 0;

/**
 * The cards that a command moves, or null if it is illegal or only the server can tell.
 * @param {Snapshot} room
 * @param {SeatCommand} command
 * @param {Transfer["cards"]} seen The top of the stock as far as it is remembered, the next card last.
 * @returns {Transfer[] | null}
 */
export function predict(room, command, seen = []) {
  if (command.type === "move") return predictMove(room, command);
  return command.type === "draw" ? predictDraw(room, seen) : null;
}

/**
 * @param {Snapshot} room
 * @param {Move} move
 */
function predictMove(room, move) {
  const run = pickUp(room, move.from, move.card);
  if (!run) return null;
  const asked = move.to === ANY_FOUNDATION ? usable(room, "foundation") : [move.to];
  const to = targetsFor(room, run).find((pile) => asked.includes(pile));
  return to ? withAutoMoves(room, { ...run, to }) : null;
}

/**
 * Drawn cards that have not been seen before travel face down, and turn when the server names them.
 * A stock with no waste deals a card to every column.
 * @param {Snapshot} room
 * @param {Transfer["cards"]} seen
 */
function predictDraw(room, seen) {
  const [[stock], [waste], [hand]] = [usable(room, "stock"), usable(room, "waste"), usable(room, "hand")];
  if (!stock || room.seat === null) return null;
  const next = (/** @type {number} */ order) => seen.at(-1 - order) ?? null;
  if (!waste) {
    const columns = usable(room, "column");
    if (![stock, ...columns].every((pile) => room.piles[pile].length)) return null;
    return columns.map((to, order) => ({ from: stock, to, cards: [next(order)] }));
  }
  const discard = room.piles[hand]?.length ? [{ from: hand, to: waste, cards: room.piles[hand] }] : [];
  const drawn = room.piles[stock].slice(-room.rules.draw).map((_, order) => next(order));
  if (drawn.length) return [...discard, { from: stock, to: hand ?? waste, cards: drawn }];
  if (!mayTurnOver(room, room.seat)) return null;
  return [...discard, { from: waste, to: stock, cards: turnedUp(room, room.seat).map(() => null) }];
}
