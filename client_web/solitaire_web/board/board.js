/** Draws the piles and their cards. A card keeps its element from one picture to the next. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point } from "../layout/geometry.js" */
/** @import { Spot } from "./spots.js" */
import { paintCard } from "../art/faces.js";
import { layOut } from "../layout/games.js";
import { mayTouch, turnoversLeft } from "../table/predict.js";
import { el } from "../ui/element.js";
import { glide } from "./motion.js";
import { spotsOf, trace } from "./spots.js";

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length}px`);
}

export class Board {
  element = el("div", { class: "board" });
  /** @type {Snapshot | null} */
  room = null;
  /** @type {Layout} */
  layout = {};

  /** @type {Map<string, HTMLElement>} */
  #piles = new Map();
  /** @type {Map<string, {spot: Spot, element: HTMLElement}>} */
  #cards = new Map();

  constructor() {
    new ResizeObserver(() => this.room && this.draw(this.room)).observe(this.element);
  }

  /** @param {Snapshot} room */
  draw(room) {
    this.room = room;
    this.element.classList.toggle("shared", room.seats.length > 1);
    this.layout = layOut({ width: this.element.clientWidth, height: this.element.clientHeight }, room);
    for (const pile of Object.keys(this.layout)) this.#drawPile(room, pile);
    this.#drawCards(spotsOf(room, this.layout));
  }

  /**
   * Holds cards at a distance from their places.
   * @param {string[]} cards
   * @param {Point} distance
   */
  lift(cards, { x, y }) {
    for (const element of this.#elementsOf(cards)) {
      element.classList.add("lifted");
      setLengths(element, { "lift-x": x, "lift-y": y });
    }
  }

  /** @param {string[]} cards */
  release(cards) {
    const elements = this.#elementsOf(cards);
    glide(elements, () => {
      for (const element of elements) element.classList.remove("lifted");
    });
  }

  /** Resolves once no card is in the air. */
  async settled() {
    await Promise.allSettled(this.element.getAnimations({ subtree: true }).map(({ finished }) => finished));
  }

  /** @param {string[]} cards */
  #elementsOf(cards) {
    return cards.flatMap((card) => this.#cards.get(card)?.element ?? []);
  }

  /**
   * @param {Snapshot} room
   * @param {string} pile
   */
  #drawPile(room, pile) {
    const { kind, owner } = room.pile_rules[pile];
    let element = this.#piles.get(pile);
    if (!element) {
      element = this.element.appendChild(el("div", { class: `pile ${kind}`, "data-pile": pile }));
      this.#piles.set(pile, element);
    }
    element.classList.toggle("playable", mayTouch(room, pile));
    element.classList.toggle("spent", kind === "stock" && turnoversLeft(room, owner ?? 0) <= 0);
    setLengths(element, this.layout[pile].slot);
  }

  /** @param {Spot[]} spots */
  #drawCards(spots) {
    const before = this.#cards;
    const origins = trace(
      [...before.values()].map(({ spot }) => spot),
      spots,
    );
    const cards = spots.map((spot) => {
      const origin = origins.get(spot);
      const element = (origin && before.get(origin.key)?.element) ?? el("div", { class: "card" });
      return { spot, origin, element };
    });
    const kept = new Set(cards.map(({ element }) => element));
    for (const { element } of before.values()) if (!kept.has(element)) element.remove();
    const travelling = cards.filter(({ spot, origin }) => origin && origin.pile !== spot.pile);
    glide(
      travelling.map(({ element }) => element),
      () => {
        for (const { element, spot, origin } of cards) this.#place(element, spot, origin);
      },
    );
    this.#cards = new Map(cards.map(({ spot, element }) => [spot.key, { spot, element }]));
  }

  /**
   * @param {HTMLElement} element
   * @param {Spot} spot
   * @param {Spot | undefined} origin
   */
  #place(element, { card, pile, index, owner, offset }, origin) {
    if (origin?.card !== card) {
      paintCard(element, card, owner);
      element.classList.remove("lifted");
      if (card) element.dataset.card = card;
      else delete element.dataset.card;
    }
    const parent = this.#piles.get(pile);
    if (parent && parent.children[index] !== element) parent.insertBefore(element, parent.children[index]);
    element.style.setProperty("--index", String(index));
    setLengths(element, offset);
  }
}
