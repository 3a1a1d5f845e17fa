/** Tapping and dragging, by mouse, touch or pen. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point } from "../layout/geometry.js" */
/** @import { Run } from "../rules/predict.js" */
/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */
import { cardBox, grow, overlap, pileAt } from "../layout/geometry.js";
import { isGone } from "../rules/piles.js";
import { landingPile, mayTouch, runsIn } from "../rules/predict.js";
import { DOUBLE_PRESS_MS } from "./hand.js";

/** A press that wanders fewer pixels than this is a tap. */
const TAP_SLOP = 9;
/** The two presses of a double tap lie within this many pixels of each other. */
const DOUBLE_TAP_SLOP = 16;

/** A drop may miss a pile by this many card widths. */
const NEAR_MISS = 0.3;

/** A card dropped with this share of it over its own pile is being put back. */
const STILL_HOME = 0.7;

/**
 * @param {Board} board
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function followPointer(board, hand, signal) {
  /** @type {{press: PointerEvent, dragged: boolean, clicks: number, isStray: boolean, wasHeld: boolean} | null} */
  let drag = null;
  /** @type {PointerEvent | null} The last press that sent a card away. */
  let lastTap = null;

  /** @param {PointerEvent} press */
  function take(press) {
    const { room } = board;
    if (!room || press.button !== 0 || (drag && drag.press.pointerId !== press.pointerId)) return;
    // The event's target will not do: a card still gliding off the stock would swallow the next quick draw.
    const corner = board.element.getBoundingClientRect();
    const hit = pileAt(board.layout, { x: press.clientX - corner.x, y: press.clientY - corner.y });
    const chosen = hand.wantsPartner ? hand.runs[0] : undefined;
    if (chosen && hit && landingPile(room, chosen, hit.pile)) {
      lastTap = press;
      return hand.putOn(hit.pile);
    }
    hand.putBack();
    if (!hit || !mayTouch(room, hit.pile)) return;
    if (room.pile_rules[hit.pile].kind === "stock") return hand.draw(press.timeStamp);
    const card = room.piles[hit.pile][hit.index];
    if (!card) return;
    const runs = runsIn(room, hit.pile);
    const pressed = runs.find(({ cards }) => cards[0] === card);
    if (!pressed && hand.refusePickUp(hit.pile, card)) return;
    // A press on a card under the top of the waste takes what lies on it.
    const run = pressed ?? runs.at(0);
    if (!run) return;
    hand.take([run]);
    drag = { press, dragged: false, clicks: 0, isStray: false, wasHeld: chosen?.from === run.from };
    board.element.setPointerCapture(press.pointerId);
  }

  /** @param {MouseEvent} event Only mouse events follow the system's count of clicks. */
  function countClicks(event) {
    if (!drag) return;
    drag.clicks = event.detail;
    drag.isStray = event.defaultPrevented;
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (drag?.press.pointerId !== event.pointerId) return;
    const distance = travelled(drag.press, event);
    drag.dragged ||= Math.hypot(distance.x, distance.y) > TAP_SLOP;
    if (drag.dragged) board.lift(hand.runs[0]?.cards ?? [], distance);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.press.pointerId !== event.pointerId) return;
    const { press, dragged, clicks, isStray, wasHeld } = drag;
    const { room, layout } = board;
    const [run] = hand.runs;
    drag = null;
    if (event.type === "pointercancel" || !room || !run) return hand.putBack();
    if (dragged) {
      const pile = dropTarget(room, layout, run, travelled(press, event));
      return pile ? hand.putOn(pile) : hand.putBack();
    }
    // The second half of a double click would play the card that the first half uncovered.
    if (isStray || (lastTap && clicks !== 1 && isDoubleTap(lastTap, press))) return hand.putBack();
    // The first card of a pair stays in the hand, until it is tapped again.
    if (hand.wantsPartner) return wasHeld ? hand.putBack() : undefined;
    lastTap = hand.putInBestPlace() ? press : null;
  }

  board.element.addEventListener("pointerdown", take, { signal });
  board.element.addEventListener("mousedown", countClicks, { signal });
  board.element.addEventListener("pointermove", follow, { signal });
  board.element.addEventListener("pointerup", release, { signal });
  board.element.addEventListener("pointercancel", release, { signal });
}

/** @type {(from: PointerEvent, to: PointerEvent) => Point} */
const travelled = (from, to) => ({ x: to.clientX - from.clientX, y: to.clientY - from.clientY });

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function isDoubleTap(first, second) {
  const { x, y } = travelled(first, second);
  return second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS && Math.hypot(x, y) < DOUBLE_TAP_SLOP;
}

/**
 * Of the piles under or near a dropped run, one that takes it; or else the one it covers most, to be told why not.
 * @param {Snapshot} room
 * @param {Layout} layout
 * @param {Run} run
 * @param {Point} distance
 */
function dropTarget(room, layout, run, distance) {
  const home = cardBox(layout[run.from], room.piles[run.from].indexOf(run.cards[0]));
  const dropped = { ...home, x: home.x + distance.x, y: home.y + distance.y };
  const atHome = Math.max(overlap(dropped, home), overlap(dropped, layout[run.from].reach));
  if (atHome > STILL_HOME * home.width * home.height) return undefined;
  const covered = (/** @type {string} */ pile) =>
    overlap(grow(dropped, NEAR_MISS * home.width), layout[pile].reach);
  const near = Object.keys(layout)
    .filter((pile) => mayTouch(room, pile) && !isGone(room, pile) && covered(pile) > 0)
    .sort((a, b) => covered(b) - covered(a));
  return near.find((pile) => landingPile(room, run, pile)) ?? (near[0] === run.from ? undefined : near[0]);
}
