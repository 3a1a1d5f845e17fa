/** Tapping and dragging, by mouse, touch or pen. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point } from "../layout/geometry.js" */
/** @import { Play } from "../net/visit.js" */
/** @import { Run } from "../table/predict.js" */
/** @import { Board } from "./board.js" */
import { cardBox, overlap, pileAt } from "../layout/geometry.js";
import { nameOf } from "../table/cards.js";
import { ANY_FOUNDATION, bestTarget, mayTouch, pickUp, targetsFor } from "../table/predict.js";

/** A press that wanders fewer pixels than this is a tap. */
const TAP_SLOP = 6;

/**
 * @param {Board} board
 * @param {{play: (play: Play) => void, say: (words: string) => void}} player
 */
export function followPointer(board, { play, say }) {
  /** @type {{run: Run, press: PointerEvent, dragged: boolean} | null} */
  let grip = null;

  /** @param {PointerEvent} press */
  function take(press) {
    const { room } = board;
    if (!room || grip || press.button !== 0) return;
    // The event's target will not do: a card still gliding off the stock would swallow the next quick draw.
    const corner = board.element.getBoundingClientRect();
    const hit = pileAt(board.layout, { x: press.clientX - corner.x, y: press.clientY - corner.y });
    if (!hit || !mayTouch(room, hit.pile)) return;
    const { pile, index } = hit;
    const card = room.piles[pile][index];
    if (room.pile_rules[pile].kind === "stock") play({ type: "draw" });
    const run = card && pickUp(room, pile, card);
    if (!run) return;
    grip = { run, press, dragged: false };
    board.element.setPointerCapture(press.pointerId);
  }

  /** @param {PointerEvent} event */
  function carry(event) {
    if (grip?.press.pointerId !== event.pointerId) return;
    const distance = travelled(grip.press, event);
    grip.dragged ||= Math.hypot(distance.x, distance.y) > TAP_SLOP;
    if (grip.dragged) board.lift(grip.run.cards, distance);
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (grip?.press.pointerId !== event.pointerId) return;
    const { run, press, dragged } = grip;
    const { room, layout } = board;
    const [card] = run.cards;
    grip = null;
    board.release(run.cards);
    // The table may have changed under a held card.
    if (event.type === "pointercancel" || !room || !pickUp(room, run.from, card)) return;
    const target = dragged ? dropTarget(room, layout, run, travelled(press, event)) : bestTarget(room, run);
    if (target) {
      // Asking for any foundation lets a card that loses a contest land on another.
      const to = room.pile_rules[target].kind === "foundation" ? ANY_FOUNDATION : target;
      play({ type: "move", card, from: run.from, to });
    } else if (!dragged) {
      say(`The ${nameOf(card)} has nowhere to go.`);
    }
  }

  board.element.addEventListener("pointerdown", take);
  board.element.addEventListener("pointermove", carry);
  board.element.addEventListener("pointerup", letGo);
  board.element.addEventListener("pointercancel", letGo);
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 * @returns {Point}
 */
const travelled = (from, to) => ({ x: to.clientX - from.clientX, y: to.clientY - from.clientY });

/**
 * Of the piles under a dropped run, one that takes it; or else the nearest, so that the server says why not.
 * @param {Snapshot} room
 * @param {Layout} layout
 * @param {Run} run
 * @param {Point} distance
 */
function dropTarget(room, layout, run, distance) {
  const home = cardBox(layout[run.from], room.piles[run.from].indexOf(run.cards[0]));
  const dropped = { ...home, x: home.x + distance.x, y: home.y + distance.y };
  const covered = (/** @type {string} */ pile) => overlap(dropped, layout[pile].reach);
  const under = Object.keys(layout)
    .filter((pile) => covered(pile) > 0)
    .sort((a, b) => covered(b) - covered(a));
  const legal = targetsFor(room, run);
  return under.find((pile) => legal.includes(pile)) ?? (under[0] === run.from ? undefined : under[0]);
}
