/** Draws the piles and their cards. A card keeps its element from one drawing to the next. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout, Point } from "../layout/geometry.js" */
/** @import { Change } from "./animate.js" */
/** @import { PlacedCard } from "./diff.js" */
import { preferences, preferred } from "../app/preferences.js";
import { paintCard, paintPlace } from "../art/faces.js";
import { letterOf } from "../art/ranks.js";
import { cardName, t } from "../i18n/text.js";
import { layOut } from "../layout/games.js";
import { suitOf } from "../rules/cards.js";
import { isCovered, pilesOf } from "../rules/piles.js";
import { aceOf, inPlaces } from "../rules/places.js";
import { landingPile, mayTouch, mayTurnOver, pickUp } from "../rules/predict.js";
import { el, setAttributes } from "../ui/element.js";
import { animateDeal, animateMoves, animateWin, markUnseen } from "./animate.js";
import { describePile, passesLeft } from "./describe.js";
import { hasChanged, matchCards, placeCards } from "./diff.js";
import { fly, shake, stopMotion } from "./motion.js";

/**
 * Classes for the style sheet: cards in the hand, piles that take them, the keyboard's place, and a suggested move.
 * @typedef {"held" | "target" | "cursor" | "suggested"} Mark
 */

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length}px`);
}

/**
 * @param {Snapshot} room
 * @param {Layout} layout
 */
function areRivalsAbove(room, layout) {
  if (room.seat === null || room.seats.length === 1) return false;
  const tops = room.seats.map((_, seat) => layout[pilesOf(room, "stock", seat)[0]].slot.y);
  return tops[room.seat] > Math.min(...tops);
}

/** @param {HTMLElement} card */
function lower(card) {
  card.classList.toggle("lifted", false);
  card.style.translate = "";
}

let lastId = 0;

/** @param {string} classes */
const identified = (classes) => el("div", { class: classes, id: `on-board-${++lastId}` });

/** Dispatches `draw` after each drawing. */
export class Board extends EventTarget {
  element = el("div", { class: "board", role: "application", "aria-label": t("board-label"), tabindex: "0" });
  /** @type {Snapshot | null} As it is shown: shared foundations go by the names of their places. */
  room = null;
  /** @type {Layout} */
  layout = {};

  #size = { width: 0, height: 0 };
  /** @type {Record<string, string>} */
  #serverNames = {};
  /** @type {Map<string, HTMLElement>} */
  #piles = new Map();
  /** @type {Map<string, {placed: PlacedCard, element: HTMLElement}>} */
  #cards = new Map();
  /** @type {Record<string, string>} What each pile was last drawn from. */
  #drawnFrom = {};
  /** @type {Partial<Record<Mark, HTMLElement[]>>} */
  #marked = {};

  constructor() {
    super();
    const redraw = () => this.room && this.#show(this.room);
    // The preferences outlive every board, and must not keep one that has left the page.
    new ResizeObserver(() => {
      if (this.element.isConnected) preferences.addEventListener("change", redraw);
      else preferences.removeEventListener("change", redraw);
      redraw();
    }).observe(this.element);
  }

  /** @param {Snapshot} room */
  draw(room) {
    const placed = inPlaces(room);
    this.#serverNames = placed.serverNames;
    this.#show(placed.room);
  }

  /** @param {string} pile */
  serverName(pile) {
    return this.#serverNames[pile] ?? pile;
  }

  /** @param {Snapshot} room */
  #show(room) {
    const before = this.room;
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    const resized = size.width !== this.#size.width || size.height !== this.#size.height;
    this.room = room;
    if (!size.width || !size.height) return;
    this.#size = size;
    this.layout = layOut(size, room, preferred("hand"), preferred("deck"));
    this.element.classList.toggle("shared", room.seats.length > 1);
    this.element.classList.toggle("rivals-above", areRivalsAbove(room, this.layout));

    const wasBare = !this.#cards.size;
    const changes = this.#compare(placeCards(room, this.layout), resized && before?.piles === room.piles);
    this.#drawChangedPiles(room);
    markUnseen(room, changes);
    for (const change of changes) this.#drawCard(change);
    if (changes.some(({ placed, origin }) => placed.owner === room.seat && placed.pile !== origin?.pile)) {
      this.mark("suggested", []);
    }
    if (!wasBare) {
      const landed = animateMoves(room, changes);
      if (room.result && !before?.result) animateWin(room, changes, size, landed);
    } else if (changes.length && !room.moves) {
      animateDeal(room, this.layout, changes);
    }
    this.dispatchEvent(new Event("draw"));
  }

  /** Whether the player has picked a card up. */
  get isInUse() {
    return this.element.querySelector(".held") !== null;
  }

  /** Resolves once every card has come to rest. */
  async settled() {
    await Promise.resolve(); // The caller may be about to draw.
    await Promise.allSettled(this.element.getAnimations({ subtree: true }).map(({ finished }) => finished));
  }

  /**
   * Highlights a suggested move until the player next moves.
   * @param {string} from
   * @param {string | null} card Null points at the pile itself, as for a draw.
   * @param {string | null} to A pile, or `f` for any foundation.
   */
  point(from, card, to) {
    const run = this.room && card ? pickUp(this.room, from, card) : null;
    const target = this.room && run && to ? landingPile(this.room, run, to) : undefined;
    this.mark("suggested", [...(run?.cards ?? [from]), ...(target ? [target] : [])]);
  }

  /**
   * Gives a mark to these cards and piles, and takes it from all others.
   * @param {Mark} mark
   * @param {string[]} names
   */
  mark(mark, names) {
    const marked = this.elementsOf(names);
    for (const element of this.#marked[mark] ?? []) {
      if (!marked.includes(element)) element.classList.remove(mark);
    }
    this.#marked[mark] = marked;
    for (const element of marked) element.classList.toggle(mark, true);
  }

  /**
   * Holds cards at a distance from their places.
   * @param {string[]} cards
   * @param {Point} distance
   */
  lift(cards, { x, y }) {
    for (const element of this.elementsOf(cards)) {
      stopMotion(element);
      element.classList.toggle("lifted", true);
      // Not a custom property, which every stroke of the card's picture would inherit.
      element.style.translate = `${x}px ${y}px`;
    }
  }

  /**
   * Lets lifted cards fall back to their places.
   * @param {string[]} cards
   */
  release(cards) {
    for (const { element, placed } of cards.flatMap((card) => this.#cards.get(card) ?? [])) {
      if (!element.classList.contains("lifted")) continue;
      const seen = this.#seen(element, placed);
      lower(element);
      fly(element, { x: seen.x - placed.box.x, y: seen.y - placed.box.y }, placed.index);
    }
  }

  /** @param {string[]} names Cards or piles. */
  shake(names) {
    this.elementsOf(names).forEach(shake);
  }

  /** @param {string[]} names Cards or piles. */
  elementsOf(names) {
    return names.flatMap((name) => this.#cards.get(name)?.element ?? this.#piles.get(name) ?? []);
  }

  /**
   * Finds each card's element, and where the ones that have moved are seen now.
   * @param {PlacedCard[]} placedCards
   * @param {boolean} onlyResized
   * @returns {Change[]}
   */
  #compare(placedCards, onlyResized) {
    const before = this.#cards;
    const origins = matchCards(
      [...before.values()].map(({ placed }) => placed),
      placedCards,
    );
    const changes = placedCards.map((placed) => {
      const origin = origins.get(placed);
      const element = (origin && before.get(origin.key)?.element) ?? identified("card");
      const moved =
        origin && !onlyResized && (origin.box.x !== placed.box.x || origin.box.y !== placed.box.y);
      return { placed, origin, element, seen: moved ? this.#seen(element, placed) : undefined };
    });
    const kept = new Set(changes.map(({ element }) => element));
    for (const { element } of before.values()) if (!kept.has(element)) element.remove();
    this.#cards = new Map(changes.map(({ placed, element }) => [placed.key, { placed, element }]));
    return changes;
  }

  /**
   * Where a card appears to be, lifted or in flight. Measured at its centre, which a flip does not move.
   * @param {HTMLElement} element
   * @param {PlacedCard} placed
   * @returns {Point}
   */
  #seen(element, { box }) {
    const corner = this.element.getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - corner.x + (width - box.width) / 2, y: y - corner.y + (height - box.height) / 2 };
  }

  /** Whatever `#drawPile` reads, for its words too, has to be listed here. @param {Snapshot} room */
  #drawChangedPiles(room) {
    const { rules, phase, seat, seats, turnovers, piles, pile_rules } = room;
    const game = JSON.stringify([rules, phase, seat, seats, turnovers]);
    for (const [pile, { slot, label, isFolded }] of Object.entries(this.layout)) {
      const own = [piles[pile], pile_rules[pile], isCovered(room, pile), this.serverName(pile)];
      const from = game + JSON.stringify([own, slot, label, isFolded]);
      if (from !== this.#drawnFrom[pile]) this.#drawPile(room, pile);
      this.#drawnFrom[pile] = from;
    }
  }

  /**
   * @param {Snapshot} room
   * @param {string} pile
   */
  #drawPile(room, pile) {
    const { kind, owner, starts } = room.pile_rules[pile];
    let element = this.#piles.get(pile);
    if (!element) {
      element = this.element.appendChild(identified(`pile ${kind}`));
      element.role = "group";
      const ace = aceOf(pile);
      if (ace) paintPlace(element, suitOf(ace));
      this.#piles.set(pile, element);
    }
    element.classList.toggle("playable", mayTouch(room, pile));
    element.classList.toggle("covered", isCovered(room, pile));
    const { slot, label, isFolded = false } = this.layout[pile];
    element.classList.toggle("folded", isFolded);
    const count = room.piles[pile].length;
    const counted = () => (room.seats.length > 1 ? t("label-to-go", { count }) : t("pile-cards", { count }));
    element.classList.toggle("spent", kind === "stock" && !mayTurnOver(room, owner ?? 0));
    setAttributes(element, {
      "data-pile": this.serverName(pile),
      "aria-label": describePile(room, pile),
      "data-starts": kind === "foundation" ? letterOf(starts).replace("T", "10") : null,
      "data-count": kind === "reserve" && count && !label ? counted() : null,
      "data-passes": kind === "stock" ? passesLeft(room, pile) : null,
    });
    setLengths(element, slot);
  }

  /** @param {Change} change */
  #drawCard({ element, placed, origin, seen }) {
    if (seen) stopMotion(element);
    const { card, pile, index, owner, offset, uncovered, isBuried } = placed;
    // Even one that is as it was may have been passed by others of its pile.
    const parent = this.#piles.get(pile);
    if (parent && parent.children[index] !== element) parent.insertBefore(element, parent.children[index]);
    if (!hasChanged(placed, origin)) return;
    if (origin?.card !== card) {
      paintCard(element, card, owner);
      element.role = card && "img";
      element.ariaLabel = card && cardName(card);
      if (card) element.dataset.card = card;
      else delete element.dataset.card;
    }
    if (origin?.card !== card || origin.pile !== pile) lower(element);
    element.ariaHidden = isBuried ? "true" : null;
    element.style.setProperty("--index", String(index));
    element.style.setProperty("--uncovered", String(uncovered));
    setLengths(element, offset);
  }
}
