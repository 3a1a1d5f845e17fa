/** What the server will allow, worked out from the pile rules that it declares. No hidden card is guessed. */

/** @import { Move, PileRule, Snapshot, Transfer } from "../protocol.js" */
/** @import { SeatCommand } from "./state.js" */
import { isRed, rankOf, suitOf } from "./cards.js";

/** As a move's target: whichever foundation takes the card. */
export const ANY_FOUNDATION = "f";

/**
 * @typedef {object} Run Cards that are picked up together, from bottom to top.
 * @property {string} from
 * @property {string[]} cards
 */

/** @type {Record<PileRule["builds"], (under: string, card: string) => boolean>} */
const BUILDS = {
  never: () => false,
  down_in_alternate_colours: (under, card) =>
    rankOf(card) === rankOf(under) - 1 && isRed(card) !== isRed(under),
  up_in_suit: (under, card) => rankOf(card) === rankOf(under) + 1 && suitOf(card) === suitOf(under),
};

/**
 * @param {PileRule} rule
 * @param {string | null} under
 * @param {string} card
 */
const follows = (rule, under, card) => under !== null && BUILDS[rule.builds](under, card);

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
export const usable = (room, kind) =>
  Object.keys(room.pile_rules).filter((pile) => room.pile_rules[pile].kind === kind && mayTouch(room, pile));

/**
 * @param {Snapshot} room
 * @param {string} from
 * @param {string} card
 * @returns {Run | null}
 */
export function pickUp(room, from, card) {
  const rule = room.pile_rules[from];
  const index = room.piles[from].indexOf(card);
  if (index < 0 || !mayTouch(room, from)) return null;
  const cards = room.piles[from].slice(index).filter((each) => each !== null);
  const inOrder = cards.slice(1).every((each, under) => follows(rule, cards[under], each));
  const allowed = rule.gives === "run" ? inOrder : rule.gives === "top" && cards.length === 1;
  return allowed ? { from, cards } : null;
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
  const mayBeFounded = cards.length === 1 && !isFoundation(room, from);
  return Object.keys(room.pile_rules).filter((pile) => {
    const rule = room.pile_rules[pile];
    if (pile === from || !mayTouch(room, pile) || (rule.kind === "foundation" && !mayBeFounded)) return false;
    const top = room.piles[pile].at(-1);
    return top === undefined ? rule.starts.includes(cards[0][0]) : follows(rule, top, cards[0]);
  });
}

/**
 * The pile on which a run put on `pile` lands, if any. All foundations count as one.
 * @param {Snapshot} room
 * @param {Run} run
 * @param {string} pile
 */
export function landing(room, run, pile) {
  const meant = isFoundation(room, pile) ? usable(room, "foundation") : [pile];
  return targetsFor(room, run).find((target) => meant.includes(target));
}

/**
 * Where a tap sends the run: a foundation, or else the next pile along, so that more taps try each in turn.
 * @param {Snapshot} room
 * @param {Run} run
 * @returns {string | undefined}
 */
export function bestTarget(room, run) {
  const targets = targetsFor(room, run);
  const foundation = targets.find((pile) => isFoundation(room, pile));
  const order = Object.keys(room.pile_rules);
  return foundation ?? targets.find((pile) => order.indexOf(pile) > order.indexOf(run.from)) ?? targets[0];
}

/**
 * @param {Snapshot} room
 * @param {number} seat
 */
export const turnoversLeft = (room, seat) => (room.rules.passes ?? Infinity) - 1 - room.turnovers[seat];

/**
 * Whether the seat has a waste to turn over, and a pass left.
 * @param {Snapshot} room
 * @param {number} seat
 */
export const mayTurnOver = (room, seat) =>
  turnoversLeft(room, seat) > 0 &&
  Object.entries(room.pile_rules).some(
    ([pile, { kind, owner }]) => kind === "waste" && owner === seat && room.piles[pile].length > 0,
  );

/**
 * The cards that a command moves, or null if it is illegal or only the server can tell.
 * @param {Snapshot} room
 * @param {SeatCommand} command
 * @param {Transfer["cards"]} seen The top of the stock as far as it is remembered, the next card last.
 * @returns {Transfer | null}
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
  return to ? { ...run, to } : null;
}

/**
 * Drawn cards that have not been seen before travel face down, and turn when the server names them.
 * @param {Snapshot} room
 * @param {Transfer["cards"]} seen
 */
function predictDraw(room, seen) {
  const [stock] = usable(room, "stock");
  const [waste] = usable(room, "waste");
  if (!stock || !waste || room.seat === null) return null;
  const drawn = room.piles[stock].slice(-room.rules.draw).map((_, order) => seen.at(-1 - order) ?? null);
  if (drawn.length) return { from: stock, to: waste, cards: drawn };
  if (!mayTurnOver(room, room.seat)) return null;
  return { from: waste, to: stock, cards: room.piles[waste].map(() => null) };
}
