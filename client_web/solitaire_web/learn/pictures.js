/** Still pictures of piles, made of the real cards. */

import { paintCard } from "../art/faces.js";
import { el } from "../ui/element.js";
import { seen, wordsOf } from "./position.js";

/** @typedef {string | [caption: string, cards: string]} Pile Cards as position.js reads them; or an arrow, `>`. */

/**
 * @typedef {object} Picture
 * @property {string} shows What it shows, for those who cannot see it.
 * @property {Pile[]} piles
 * @property {"down" | "across" | "rows"} [fan] Down, if it is left out. Rows overlap, as in a pyramid.
 * @property {boolean} [shared] The piles are a race's foundations, on which each card shows its owner.
 */

/** @param {string} word */
function card(word) {
  const element = el("div", { class: "card" });
  paintCard(element, seen(word), word === "?1" ? 1 : 0);
  return element;
}

/**
 * @param {Pile} drawn
 * @param {Picture} picture
 */
function drawPile(drawn, { fan = "down", shared }) {
  if (drawn === ">") return el("div", { class: "arrow" }, "→");
  const [caption, cards] = typeof drawn === "string" ? ["", drawn] : drawn;
  const pile = el("div", { class: `picture-pile ${fan}` }, ...wordsOf(cards).map(card));
  pile.classList.toggle("foundation", Boolean(shared));
  return el("div", { class: "captioned" }, pile, caption);
}

/** @param {Picture} picture */
export function drawPicture(picture) {
  const piles = picture.piles.map((pile) => drawPile(pile, picture));
  const element = el("div", { class: "illustration", role: "img", "aria-label": picture.shows }, ...piles);
  element.classList.toggle("shared", Boolean(picture.shared));
  return element;
}
