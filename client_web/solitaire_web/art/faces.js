/** What a card looks like, on a sheet of 100 by 140. The paints are in css/cards.css. */

import { deckOf, rankOf, suitOf } from "../rules/cards.js";
import { back, ownerMark } from "./backs.js";
import { court } from "./courts.js";
import { index, largeIndex } from "./ranks.js";
import { disc, layer, moved, path, pip, pipImage, wheel } from "./shapes.js";

/** For 2 to 10, the heights of the pips in each side column and in the middle one, from -1 to 1. */
const PATTERNS = [
  { sides: [], middle: [-0.85, 0.85] },
  { sides: [], middle: [-1, 0, 1] },
  { sides: [-0.85, 0.85], middle: [] },
  { sides: [-0.95, 0.95], middle: [0] },
  { sides: [-1, 0, 1], middle: [] },
  { sides: [-1, 0, 1], middle: [-0.5] },
  { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
];

/**
 * @param {number} count
 * @param {string} suit
 */
function pips(count, suit) {
  const { sides, middle } = PATTERNS[count - 2];
  const size = count > 8 ? 21.5 : count > 6 ? 23 : 26;
  /** @type {(x: number, heights: number[]) => string[]} */
  const column = (x, heights) =>
    heights.map((height) => pip(suit, x, 83 + height * (47 - size / 2), height > 0 ? -size : size));
  return [...column(25, sides), ...column(50, middle), ...column(75, sides)].join("");
}

/** @param {string} suit */
const ace = (suit) =>
  moved(
    "translate(50 81)",
    wheel(16, path("gilt", "M0-44Q4-38 0-35Q-4-38 0-44Z")),
    moved("rotate(11.25)", wheel(16, disc("suit", 0, -38, 1.1))),
    disc("mount", 0, 0, 33),
    pip(suit, 0, suit === "H" ? 2 : suit === "D" ? 0 : -2, 46),
  );

/** In large print, all that is left of a court card's portrait. */
const COURT_PANEL = '<rect class="mount" x="6" y="53" width="88" height="81" rx="4"/>';

/** @param {string} card */
function face(card) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const picture = rank === 1 ? ace(suit) : rank > 10 ? court(card[0], suit) : pips(rank, suit);
  return [
    layer("picture", picture),
    layer("plain", pip(suit, 50, 92, 66)),
    index(card[0], suit),
    layer("large-print", rank > 10 ? COURT_PANEL : "", pip(suit, 50, 94, 72), largeIndex(card[0], suit)),
    ownerMark(deckOf(card)),
  ].join("");
}

/** Some forced dark modes cannot be refused. They darken a background, but leave a drawing as it is. */
const PAPER = '<rect class="blank" width="100" height="140" rx="8"/>';

/** Each side is parsed once, and cloned from then on. @type {Map<string | number, Node>} */
const templates = new Map();

/** @param {string | number} side A card, or the seat whose back is wanted. */
function artwork(side) {
  let sheet = templates.get(side);
  if (!sheet) {
    const template = document.createElement("template");
    const art = typeof side === "string" ? face(side) : back(side);
    template.innerHTML = `<svg class="sheet" viewBox="0 0 100 140" aria-hidden="true">${PAPER}${art}</svg>`;
    sheet = template.content;
    templates.set(side, sheet);
  }
  return sheet.cloneNode(true);
}

/**
 * Makes an element show a card's face, or the back of its owner's deck.
 * @param {HTMLElement} element
 * @param {string | null} card
 * @param {number} owner
 */
export function paintCard(element, card, owner) {
  element.dataset.seat = String(card ? deckOf(card) : owner);
  if (card) element.dataset.suit = suitOf(card);
  else delete element.dataset.suit;
  element.replaceChildren(artwork(card ?? owner));
}

/**
 * Makes an empty foundation show the suit that it is kept for. It gains no child, since its children are its cards.
 * @param {HTMLElement} element
 * @param {string} suit
 */
export function paintPlace(element, suit) {
  element.dataset.suit = suit;
  element.style.setProperty("--pip", pipImage(suit));
}
