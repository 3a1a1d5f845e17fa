/** A solo table on which one play is worked out: the pile rules' prediction, with every card named as it turns. */

/** @import { Snapshot, Transfer } from "../protocol.js" */
/** @import { Tally } from "./scoring.js" */
import { wholeSuitLeaves } from "../rules/auto-moves.js";
import { pilesOf, transfer } from "../rules/piles.js";
import { predict } from "../rules/predict.js";
import { faceDownIn } from "./deal.js";
import { afterTransfer } from "./scoring.js";

export class Table {
  /** @type {Transfer[]} */
  transfers = [];
  /** @type {Transfer[]} Those that would put every card back. */
  reversal = [];

  /**
   * @param {Snapshot} room
   * @param {Tally} tally
   */
  constructor(room, tally) {
    this.room = room;
    this.tally = tally;
  }

  /**
   * @param {{card: string, from: string, to: string}} move
   * @returns {boolean} Whether the rules allow it.
   */
  move({ card, from, to }) {
    const transfers = predict(this.room, { type: "move", id: 0, card, from, to });
    for (const each of transfers ?? []) this.#putDown(each);
    return transfers !== null;
  }

  /** @returns {boolean} Whether the rules allow it. */
  draw() {
    const transfers = predict(this.room, { type: "draw", id: 0 }, faceDownIn(this.room, "0.stock"));
    if (!transfers) return false;
    for (const each of transfers) this.#score(each);
    for (const each of transfers) {
      const suit = wholeSuitLeaves(this.room, each);
      if (suit) this.#putDown(suit);
    }
    return true;
  }

  /**
   * An undo or a redo.
   * @param {Transfer[]} transfers
   * @param {Tally} tally
   */
  retrace(transfers, tally) {
    this.tally = tally;
    for (const each of transfers) this.#shift(each);
  }

  get isWon() {
    const { rules, piles, pile_rules } = this.room;
    const mayStay = (/** @type {string} */ pile) =>
      pile_rules[pile].kind === "foundation" ||
      (pilesOf(this.room, "pyramid").length > 0 && !rules.strict && pile_rules[pile].kind !== "pyramid");
    return Object.keys(piles).every((pile) => !piles[pile].length || mayStay(pile));
  }

  /** @param {Transfer} moved */
  #putDown(moved) {
    this.#score(moved);
    const { from } = moved;
    if (this.room.piles[from].at(-1) === null)
      this.#score({ from, to: from, cards: faceDownIn(this.room, from).slice(-1) });
  }

  /** @param {Transfer} moved */
  #score(moved) {
    this.tally = afterTransfer(this.room, this.tally, moved);
    this.#shift(moved);
  }

  /** @param {Transfer} moved */
  #shift(moved) {
    const { from, to, cards } = moved;
    this.transfers.push(moved);
    this.reversal.unshift({ from: to, to: from, cards: this.room.piles[from].slice(-cards.length) });
    this.room = {
      ...this.room,
      piles: transfer(this.room.piles, [moved]),
      turnovers: [this.tally.turnovers],
    };
  }
}
