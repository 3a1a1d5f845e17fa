/** What a card looks like. Colours and backs are in css/cards.css. */

import { deckOf, nameOf, suitOf } from "../table/cards.js";

/**
 * Each suit, drawn in a square of 100.
 * @type {Record<string, string>}
 */
const PIPS = {
  C: "M50 4a22 22 0 0 1 18 35a22 22 0 1 1-14 32q2 17 12 25H34q10-8 12-25a22 22 0 1 1-14-32A22 22 0 0 1 50 4Z",
  D: "M50 2Q66 28 88 50Q66 72 50 98Q34 72 12 50Q34 28 50 2Z",
  H: "M50 94C36 72 5 55 5 31a23 23 0 0 1 45-6a23 23 0 0 1 45 6c0 24-31 41-45 63Z",
  S: "M50 3c13 21 43 35 43 57a20 20 0 0 1-39 9q2 19 12 27H34q10-8 12-27a20 20 0 0 1-39-9C7 38 37 24 50 3Z",
};

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} card */
function face(card) {
  const d = PIPS[suitOf(card)];
  return shape(
    "svg",
    { viewBox: "0 0 100 140", role: "img", "aria-label": nameOf(card) },
    shape("text", { x: "6", y: "31" }, card[0] === "T" ? "10" : card[0]),
    shape("path", { d, transform: "translate(65 5) scale(.29)" }),
    shape("path", { d, transform: "translate(18 56) scale(.64)" }),
  );
}

/**
 * Makes an element show a card's face, or the back of its owner's deck.
 * @param {HTMLElement} element
 * @param {string | null} card
 * @param {number} owner
 */
export function paintCard(element, card, owner) {
  element.dataset.seat = String(card ? deckOf(card) : owner);
  if (card) {
    element.dataset.suit = suitOf(card);
    element.replaceChildren(face(card));
  } else {
    delete element.dataset.suit;
    element.replaceChildren();
  }
}
