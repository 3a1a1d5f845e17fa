/** What is seen and heard between one picture of the table and the next. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point, Size } from "../layout/geometry.js" */
/** @import { Spot } from "./diff.js" */
import { sound } from "../art/sounds.js";
import { deckOf, rankOf } from "../rules/cards.js";
import { pilesOf } from "../rules/piles.js";
import { isFoundation } from "../rules/predict.js";
import { flip, fly, GLIDE_MS, hideFor, slide, wheel } from "./motion.js";

/**
 * @typedef {object} Change One card, in both pictures.
 * @property {HTMLElement} element
 * @property {Spot} spot
 * @property {Spot | undefined} origin
 * @property {Point | undefined} seen Where it was last seen, if it has moved.
 */

/** Milliseconds from one card to the next. */
const PACE = { deal: 22, finish: 55 };

/** A long cascade quickens, so as to take no longer than this. */
const CASCADE_MS = 600;

/** More cards than this reaching the foundations together go one by one. */
const CASCADE = 2;

/** @type {(from: Point, spot: Spot) => Point} */
const distance = (from, { box }) => ({ x: from.x - box.x, y: from.y - box.y });

/**
 * @param {Snapshot} room
 * @param {Layout} layout
 * @param {Change[]} changes
 */
export function showDeal(room, layout, changes) {
  for (const seat of room.seats.keys()) {
    const [source] = [...pilesOf(room, "stock", seat), ...pilesOf(room, "foundation")];
    const dealt = changes.filter(({ spot }) => spot.owner === seat && spot.pile !== source);
    dealt.sort((a, b) => a.spot.index - b.spot.index);
    const pace = Math.min(PACE.deal, CASCADE_MS / dealt.length);
    dealt.forEach(({ element, spot }, order) => {
      hideFor(element, order * pace);
      fly(element, distance(layout[source].slot, spot), order, order * pace);
    });
  }
  sound("deal");
}

/**
 * @param {Snapshot} room
 * @param {Change[]} changes
 * @returns {number} The milliseconds until the last card lands.
 */
export function showMoves(room, changes) {
  const travelling = changes.filter(({ spot, origin }) => origin && origin.pile !== spot.pile);
  const founded = travelling.filter(({ spot }) => isFoundation(room, spot.pile));
  const cascade = founded.length > CASCADE ? founded.sort((a, b) => rank(a) - rank(b)) : [];
  const pace = Math.min(PACE.finish, CASCADE_MS / cascade.length);
  for (const change of changes) {
    const { element, spot, origin, seen } = change;
    const order = cascade.indexOf(change);
    if (origin && origin.card !== spot.card && order < 0) flip(element);
    if (!seen) continue;
    const from = distance(seen, spot);
    // The cards that wait their turn lie under those that go before them.
    if (order >= 0) fly(element, from, cascade.length - order, order * pace);
    else if (travelling.includes(change)) fly(element, from, spot.index);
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
export function showWin(room, changes, size, delay) {
  const { result, seat } = room;
  const [winner] = result?.winners ?? [];
  if (result?.reason !== "out" || (seat ?? winner) !== winner) return;
  const cards = changes.filter(({ spot }) => spot.card && playerOf(room, spot) === winner);
  wheel(
    cards.map(({ element, spot }) => ({ element, box: spot.box })),
    size,
    delay,
  );
}

/**
 * Where several play, each has a deck. One who plays alone has them all.
 * @type {(room: Snapshot, spot: Spot) => number}
 */
const playerOf = ({ seats }, { card, owner }) => (card && seats.length > 1 ? deckOf(card) : owner);

/** @param {Change} change */
const rank = ({ spot }) => (spot.card ? rankOf(spot.card) : 0);

/**
 * Of other people's play, only what reaches a foundation is heard.
 * @param {Snapshot} room
 * @param {Change} change
 */
function soundOf(room, { spot, origin }) {
  if (!origin) return null;
  const own = playerOf(room, spot) === room.seat;
  const [from, to] = [origin, spot].map(({ pile }) => room.pile_rules[pile]);
  if (origin.pile === spot.pile)
    return own && to.kind === "column" && origin.card !== spot.card ? "flip" : null;
  if (to.kind === "foundation") return own ? "foundation" : "rival";
  if (!own) return null;
  if (from.kind === "foundation" && from.gives === "nothing") return "refuse";
  return from.kind === "stock" || to.kind === "stock" ? "draw" : "move";
}
