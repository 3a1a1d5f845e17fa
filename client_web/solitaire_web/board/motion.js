/** A card is put in its place at once, and only seems to travel there, so input never waits for it. */

/** @import { Point, Size } from "../layout/geometry.js" */

const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
export const GLIDE_MS = 220;

/** Above every card that is lying still. */
const IN_THE_AIR = 200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Asking `getAnimations` would restyle the page, once for each card of a stock that is turned over.
 * @type {WeakMap<HTMLElement, Set<Animation>>}
 */
const running = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function animate(element, frames, timing) {
  if (reducedMotion.matches) return;
  const [animation, own] = [element.animate(frames, timing), running.get(element) ?? new Set()];
  running.set(element, own.add(animation));
  animation.onfinish = () => own.delete(animation);
}

/** @param {Point} distance */
const by = ({ x, y }) => `${x}px ${y}px`;

/** @param {HTMLElement} card */
export const isMoving = (card) => Boolean(running.get(card)?.size);

/** @param {HTMLElement} card */
export function stopMotion(card) {
  for (const animation of running.get(card) ?? []) animation.cancel();
  running.delete(card);
}

/**
 * @param {HTMLElement} card
 * @param {Point} from How far from its place it starts.
 * @param {number} layer Its height among the cards in the air.
 */
export function fly(card, from, layer, delay = 0) {
  slide(card, from, delay);
  // On its own, because a stacking order among its frames would keep the flight off the compositor.
  const zIndex = IN_THE_AIR + layer;
  animate(card, { zIndex: [zIndex, zIndex] }, { duration: GLIDE_MS + delay });
}

/**
 * Like `fly`, without leaving the table: a column closing up, or the waste fanning out.
 * @param {HTMLElement} card
 * @param {Point} from
 */
export function slide(card, from, delay = 0) {
  animate(
    card,
    { translate: [by(from), "0 0"] },
    { duration: GLIDE_MS, easing: EASING, delay, fill: "backwards" },
  );
}

/**
 * @param {HTMLElement} card
 * @param {number} delay
 */
export const hideFor = (card, delay) => animate(card, { opacity: [0, 0] }, { duration: delay });

/** @param {HTMLElement} card */
export const flip = (card) =>
  animate(card, { scale: ["0.1 1.06", "1 1"] }, { duration: 170, easing: "ease-out" });

/** @param {HTMLElement} element */
export function shake(element) {
  const transform = [0, -7, 6, -4, 2, 0].map((percent) => `translateX(${percent}%)`);
  animate(element, { transform }, { duration: 320, easing: "ease-out" });
}

/**
 * The cards leave their piles for a wheel in the middle of the board, go round once, and return.
 * @param {{element: HTMLElement, box: Point & Size}[]} cards
 * @param {Size} board
 * @param {number} delay
 */
export function wheel(cards, board, delay) {
  const steps = 16;
  cards.forEach(({ element, box }, index) => {
    const radius = (Math.min(board.width, board.height) - box.height) * 0.44;
    const round = Array.from({ length: steps + 1 }, (_, step) => {
      const turn = index / cards.length + step / steps / 2 - 0.5;
      const x = (board.width - box.width) / 2 + radius * Math.sin(turn * 2 * Math.PI) - box.x;
      const y = (board.height - box.height) / 2 - radius * Math.cos(turn * 2 * Math.PI) - box.y;
      return { translate: by({ x, y }), rotate: `${turn}turn`, offset: 0.2 + (0.6 * step) / steps };
    });
    const home = { translate: "0 0", rotate: "0turn" };
    const timing = { duration: 1900, delay: delay + index * 4, easing: "ease-in-out" };
    animate(element, [home, ...round, home], timing);
    animate(element, { zIndex: [IN_THE_AIR + index, IN_THE_AIR + index] }, timing);
  });
}
