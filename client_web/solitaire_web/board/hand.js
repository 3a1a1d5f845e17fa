/** The player's hand, whichever input moves it: it picks cards up, and plays them or says why it cannot. */

/** @import { Phrase, Snapshot } from "../protocol.js" */
/** @import { Play } from "../net/room-client.js" */
/** @import { Run } from "../rules/predict.js" */
/** @import { Board } from "./board.js" */
import { sound } from "../art/sounds.js";
import { phrase, wording } from "../i18n/text.js";
import { makesPairs } from "../rules/builds.js";
import { isCovered } from "../rules/piles.js";
import {
  ANY_FOUNDATION,
  bestTarget,
  isFoundation,
  landingPile,
  pickUp,
  predict,
  targetsFor,
  usable,
} from "../rules/predict.js";
import { whyNoDraw, whyNotPickUp, whyNotPutDown } from "../rules/refusals.js";

/**
 * @typedef {object} Player
 * @property {(play: Play) => void} play
 * @property {(words: string) => void} say
 * @property {(play: Play) => void} [wasBeaten] A move that a rival's card has just made illegal.
 */

/** A press that comes sooner than this after another may be the second half of a double one. */
export const DOUBLE_PRESS_MS = 350;

export class Hand {
  /**
   * The runs that may be meant, the longest first: one if a card was chosen, several if only its pile was.
   * @type {Run[]}
   */
  runs = [];

  #board;
  #player;
  #dealtAt = -Infinity;

  /**
   * @param {Board} board
   * @param {Player} player
   */
  constructor(board, player) {
    this.#board = board;
    this.#player = player;
  }

  /** @param {Run[]} runs */
  take(runs) {
    const { room } = this.#board;
    this.runs = runs;
    this.#board.mark("held", runs[0]?.cards ?? []);
    this.#board.mark("target", room ? runs.flatMap((run) => targetsFor(room, run)) : []);
  }

  /** The table has changed: keeps hold of what is still there. */
  refresh() {
    const { room } = this.#board;
    const runs = this.runs.flatMap(({ from, cards }) => (room && pickUp(room, from, cards[0])) || []);
    if (runs.length) this.take(runs);
    else this.putBack();
  }

  putBack() {
    this.#board.release(this.runs[0]?.cards ?? []);
    this.take([]);
  }

  /** @param {string} pile */
  putOn(pile) {
    const { room } = this.#board;
    if (!room || !this.runs.length) return;
    const run = this.runs.find((each) => landingPile(room, each, pile));
    const meant = this.runs[isFoundation(room, pile) ? this.runs.length - 1 : 0];
    const to = isFoundation(room, pile) ? ANY_FOUNDATION : pile;
    if (!run && to === ANY_FOUNDATION) this.#tellIfBeaten(room, meant);
    if (!run) return this.#refuse(meant.cards, whyNotPutDown(room, meant, to));
    const chosen = to === ANY_FOUNDATION && this.#chosenFoundation(room, run, pile);
    // Played before it is let go, so that a dragged card flies on from where it was dropped.
    this.#player.play({ type: "move", card: run.cards[0], from: run.from, to: chosen || to });
    this.putBack();
  }

  /** @returns {string | undefined} The pile that was chosen. */
  putInBestPlace() {
    const { room } = this.#board;
    if (!room || !this.runs.length) return;
    const targets = this.runs.flatMap((run) => bestTarget(room, run) ?? []);
    const target = targets.find((pile) => isFoundation(room, pile)) ?? targets.at(0);
    const { cards } = this.runs[0];
    if (!target) this.#tellIfBeaten(room, this.runs[0]);
    if (target) this.putOn(isFoundation(room, target) ? ANY_FOUNDATION : target);
    else this.#refuse(cards, phrase("board-nowhere-to-go", { card: cards[0] }));
    return target;
  }

  /** Whether what is held can go only as one of a pair, so that the player has another card to choose. */
  get wantsPartner() {
    const [{ room }, [run]] = [this.#board, this.runs];
    if (!room || !run || !makesPairs(room.pile_rules[run.from])) return false;
    return !targetsFor(room, run).some((pile) => isFoundation(room, pile));
  }

  /**
   * Shakes a card that cannot be picked up, and says why, if it is in a column or covered.
   * @param {string} pile
   * @param {string} [card]
   * @returns {boolean} Whether there was a reason to give.
   */
  refusePickUp(pile, card) {
    const { room } = this.#board;
    if (!room || !(isCovered(room, pile) || room.pile_rules[pile].kind === "column")) return false;
    this.#refuse([card ?? room.piles[pile].at(-1) ?? pile], whyNotPickUp(room, pile));
    return true;
  }

  /** @param {number} at When the stock was pressed, as an event's `timeStamp`. */
  draw(at) {
    const { room } = this.#board;
    if (!room) return;
    this.putBack();
    // Going quickly through a stock is usual, but one that deals to the columns would bury the row just dealt.
    if (Math.abs(at - this.#dealtAt) < DOUBLE_PRESS_MS) return;
    if (!predict(room, { type: "draw", id: 0 })) return this.#refuse(usable(room, "stock"), whyNoDraw(room));
    if (!usable(room, "waste").length) this.#dealtAt = at;
    this.#player.play({ type: "draw" });
  }

  /**
   * Asking for any foundation lets a card that loses a contest land on another. So one is named only if the card was
   * put on it, and the server would pick an earlier one.
   * @param {Snapshot} room
   * @param {Run} run
   * @param {string} pile
   */
  #chosenFoundation(room, run, pile) {
    const takers = targetsFor(room, run).filter(
      (each) => isFoundation(room, each) && room.piles[each].length,
    );
    const number = (/** @type {string} */ each) => Number(this.#board.serverName(each).slice(1));
    const isLater = takers.includes(pile) && takers.some((each) => number(each) < number(pile));
    return isLater ? this.#board.serverName(pile) : undefined;
  }

  /**
   * @param {Snapshot} room
   * @param {Run} run
   */
  #tellIfBeaten(room, run) {
    if (whyNotPutDown(room, run, ANY_FOUNDATION).key !== "refusal-beaten") return;
    this.#player.wasBeaten?.({ type: "move", card: run.cards[0], from: run.from, to: ANY_FOUNDATION });
  }

  /**
   * @param {string[]} names
   * @param {Phrase} why
   */
  #refuse(names, why) {
    this.putBack();
    this.#board.shake(names);
    sound("refuse");
    this.#player.say(wording(why));
  }
}
