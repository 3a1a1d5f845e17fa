/** A card is put in its place at once, and only seems to travel there, so input never waits for it. */

const GLIDE = { duration: 170, easing: "ease-out" };

/** Above every card that is lying still. */
const IN_THE_AIR = 200;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Makes a change to the page, and glides some cards from where they were seen to where it leaves them.
 * @param {HTMLElement[]} cards
 * @param {() => void} change
 */
export function glide(cards, change) {
  const starts = cards.map((card) => card.getBoundingClientRect());
  for (const card of cards) for (const animation of card.getAnimations()) animation.cancel();
  change();
  if (calm.matches) return;
  const ends = cards.map((card) => card.getBoundingClientRect());
  cards.forEach((card, index) => {
    const x = starts[index].x - ends[index].x;
    const y = starts[index].y - ends[index].y;
    if (!x && !y) return;
    const zIndex = IN_THE_AIR + index;
    card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [zIndex, zIndex] }, GLIDE);
  });
}
