/** The strokes that all card art is made of, as SVG markup. A paint is a class of css/cards.css. */

/** Each suit, in a square of 100 around the origin. @type {Record<string, string>} */
const PIPS = {
  C: "M0-49a23 23 0 0 1 18 37A22.5 22.5 0 1 1 4 18Q5 39 17 49H-17Q-5 39-4 18A22.5 22.5 0 1 1-18-12A23 23 0 0 1 0-49Z",
  D: "M0-51Q18-22 41 0Q18 22 0 51Q-18 22-41 0Q-18-22 0-51Z",
  H: "M0 48C-12 26-47 5-47-21C-47-51-8-55 0-24C8-55 47-51 47-21C47 5 12 26 0 48Z",
  S: "M0-51C12-28 44-13 44 11C44 34 14 39 4 20Q5 39 17 49H-17Q-5 39-4 20C-14 39-44 34-44 11C-44-13-12-28 0-51Z",
};

/** @type {(paint: string, outline: string) => string} */
export const path = (paint, outline) => `<path class="${paint}" d="${outline}"/>`;

/** @type {(paint: string, x: number, y: number, radius: number) => string} */
export const disc = (paint, x, y, radius) => `<circle class="${paint}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(name: string, ...parts: string[]) => string} */
export const layer = (name, ...parts) => `<g class="${name}">${parts.join("")}</g>`;

/** The parts, and their reflection in the upright through the origin. @type {(...parts: string[]) => string} */
export const paired = (...parts) => parts.join("") + moved("scale(-1 1)", ...parts);

/** Copies of a part, evenly turned about the origin. @type {(count: number, part: string) => string} */
export const wheel = (count, part) =>
  Array.from({ length: count }, (_, spoke) => moved(`rotate(${(360 * spoke) / count})`, part)).join("");

/** A suit's shape alone, as a CSS image. @param {string} suit */
export const pipImage = (suit) =>
  `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='-52 -52 104 104'><path d='${PIPS[suit]}'/></svg>")`;

/** A negative size turns it upside down. @type {(suit: string, x: number, y: number, size: number, paint?: string) => string} */
export const pip = (suit, x, y, size, paint = "suit") =>
  `<path class="${paint}" transform="translate(${x} ${y}) scale(${size / 100})" d="${PIPS[suit]}"/>`;
