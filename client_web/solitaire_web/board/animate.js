/** What is seen and heard between one drawing of the table and the next. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point, Size } from "../layout/geometry.js" */
/** @import { PlacedCard } from "./diff.js" */
import { sound } from "../art/sounds.js";
import { deckOf, rankOf } from "../rules/cards.js";
import { pilesOf } from "../rules/piles.js";
import { isFoundation } from "../rules/predict.js";
import { flip, fly, GLIDE_MS, hideFor, isMoving, slide, wheel } from "./motion.js";

/**
 * @typedef {object} Change One card, in both drawings.
 * @property {HTMLElement} element
 * @property {PlacedCard} placed
 * @property {PlacedCard | undefined} origin
 * @property {Point | undefined} seen Where it was last seen, if it has moved.
 */

/** Milliseconds from one card to the next. */
const PACE = { deal: 22, finish: 55 };

/** A long cascade quickens, so as to take no longer than this. */
const CASCADE_MS = 600;

/** More cards than this reaching the foundations together go one by one. */
const CASCADE = 2;

/** @type {(from: Point, placed: PlacedCard) => Point} */
const distance = (from, { box }) => ({ x: from.x - box.x, y: from.y - box.y });

/** @type {(a: Point | undefined, b: Point | undefined) => boolean} */
const isSame = (a, b) => a?.x === b?.x && a?.y === b?.y;

/** The cards with that class, which is slower to ask for. @type {WeakSet<HTMLElement>} */
const unseen = new WeakSet();

/**
 * Marks as `unseen` each card that two others cover squarely, at rest or all the way through a flight.
 * One is not enough, since it can be lifted or shaken before the next drawing.
 * @param {Snapshot} room
 * @param {Change[]} changes Each pile's from the bottom up, before they are set in motion.
 */
export function markUnseen(room, changes) {
  /** A deal, a cascade to the foundations and a win's wheel take the cards one by one. @param {Change} change */
  function goesAlone({ element, placed, origin, seen }) {
    const { kind } = room.pile_rules[placed.pile];
    if (room.result) return true;
    if (!origin) return kind !== "stock";
    return seen ? kind === "foundation" : isMoving(element) && !unseen.has(element);
  }
  /** @type {(a: Change, b: Change) => boolean} */
  const areTogether = (a, b) =>
    isSame(a.placed.box, b.placed.box) &&
    a.placed.pile === b.placed.pile &&
    isSame(a.seen, b.seen) &&
    ![a, b].some(goesAlone);
  const covered = changes.map((change, index) =>
    [1, 2].every((up) => changes[index + up] && areTogether(change, changes[index + up])),
  );
  changes.forEach(({ element }, index) => {
    if (covered[index] === unseen.has(element)) return;
    unseen[element.classList.toggle("unseen") ? "add" : "delete"](element);
  });
}

/**
 * @param {Snapshot} room
 * @param {Layout} layout
 * @param {Change[]} changes
 */
export function animateDeal(room, layout, changes) {
  for (const seat of room.seats.keys()) {
    const [source] = [...pilesOf(room, "stock", seat), ...pilesOf(room, "foundation")];
    const dealt = changes.filter(({ placed }) => placed.owner === seat && placed.pile !== source);
    dealt.sort((a, b) => a.placed.index - b.placed.index);
    const pace = Math.min(PACE.deal, CASCADE_MS / dealt.length);
    dealt.forEach(({ element, placed }, order) => {
      hideFor(element, order * pace);
      fly(element, distance(layout[source].slot, placed), order, order * pace);
    });
  }
  sound("deal");
}

/**
 * @param {Snapshot} room
 * @param {Change[]} changes
 * @returns {number} The milliseconds until the last card lands.
 */
export function animateMoves(room, changes) {
  const travelling = changes.filter(({ placed, origin }) => origin && origin.pile !== placed.pile);
  const onFoundations = travelling.filter(({ placed }) => isFoundation(room, placed.pile));
  const cascade = onFoundations.length > CASCADE ? onFoundations.sort((a, b) => rank(a) - rank(b)) : [];
  const pace = Math.min(PACE.finish, CASCADE_MS / cascade.length);
  for (const change of changes) {
    const { element, placed, origin, seen } = change;
    const order = cascade.indexOf(change);
    if (origin && origin.card !== placed.card && order < 0) flip(element);
    if (!seen) continue;
    const from = distance(seen, placed);
    // The cards that wait their turn lie under those that go before them.
    if (order >= 0) fly(element, from, cascade.length - order, order * pace);
    else if (travelling.includes(change)) fly(element, from, placed.index);
    else slide(element, from);
  }
  for (const change of changes) {
    const name = soundOf(room, change);
    if (name) sound(name);
  }
  return GLIDE_MS + cascade.length * pace;
}

/**
 * @param {Snapshot} room
 * @param {Change[]} changes
 * @param {Size} size
 * @param {number} delay
 */
export function animateWin(room, changes, size, delay) {
  const { result, seat } = room;
  const [winner] = result?.winners ?? [];
  if (result?.reason !== "out" || (seat ?? winner) !== winner) return;
  const cards = changes.filter(({ placed }) => placed.card && playerOf(room, placed) === winner);
  wheel(
    cards.map(({ element, placed }) => ({ element, box: placed.box })),
    size,
    delay,
  );
}

/**
 * Where several play, each has a deck. One who plays alone has them all.
 * @type {(room: Snapshot, placed: PlacedCard) => number}
 */
const playerOf = ({ seats }, { card, owner }) => (card && seats.length > 1 ? deckOf(card) : owner);

/** @param {Change} change */
const rank = ({ placed }) => (placed.card ? rankOf(placed.card) : 0);

/**
 * Of other people's play, only what reaches a foundation is heard.
 * @param {Snapshot} room
 * @param {Change} change
 */
function soundOf(room, { placed, origin }) {
  if (!origin) return null;
  const own = playerOf(room, placed) === room.seat;
  const [from, to] = [origin, placed].map(({ pile }) => room.pile_rules[pile]);
  if (origin.pile === placed.pile)
    return own && to.kind === "column" && origin.card !== placed.card ? "flip" : null;
  if (to.kind === "foundation") return own ? "foundation" : "rival";
  if (!own) return null;
  if (from.kind === "foundation" && from.gives === "nothing") return "refuse";
  return from.kind === "stock" || to.kind === "stock" ? "draw" : "move";
}
