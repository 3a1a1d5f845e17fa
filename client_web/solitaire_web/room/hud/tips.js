/** Advice in a player's first games. Each tip is shown once, and leaves when they play on. */

import { recall, remember } from "../../app/storage.js";
/** @import { PileRule, Snapshot } from "../../protocol.js" */
/** @import { Part } from "../../pages/room.js" */
import { makesPairs } from "../../rules/builds.js";
import { pilesOf } from "../../rules/piles.js";
import { el, setText } from "../../ui/element.js";

/** @typedef {(room: Snapshot) => boolean} Occasion */

/** @type {(wanted: Snapshot["mode"]) => Occasion} */
const inMode = (wanted) => (room) => room.mode === wanted;

/** @type {(kind: PileRule["kind"]) => Occasion} */
const withA = (kind) => (room) => pilesOf(room, kind).length > 0;

/** @type {Occasion} */
const withPairs = (room) => Object.values(room.pile_rules).some(makesPairs);

/** @type {{name: string, when: Occasion, words: string}[]} */
const TIPS = [
  { name: "tap", when: withA("column"), words: "Tap a card to send it to its best place, or drag it." },
  { name: "pairs", when: withPairs, words: "Tap two free cards that make 13. A king goes alone." },
  {
    name: "cells",
    when: withA("cell"),
    words: "Each cell holds one card. Empty cells let longer runs move.",
  },
  { name: "shared", when: inMode("race"), words: "The foundations are shared: build on anyone’s ace." },
  { name: "stock", when: withA("stock"), words: "Out of moves? Tap the stock, or press Space, to draw." },
  { name: "stuck", when: inMode("race"), words: "If everyone says “I’m stuck”, the highest score wins." },
  {
    name: "undo",
    when: inMode("solo"),
    words: "Undo as often as you like. The win is then marked as assisted.",
  },
];

const MOVES_PER_TIP = 3;

/** @returns {Part} */
export function tips() {
  const element = el("p", { class: "notice tip" });
  let movesLeft = 0;
  return {
    element,
    update(room) {
      if (room.phase !== "playing" || room.seat === null) return setText(element, "");
      if (movesLeft > 0) return;
      const tip = TIPS.find((each) => each.when(room) && !recall(`tip.${each.name}`));
      if (tip) remember(`tip.${tip.name}`, "seen");
      movesLeft = tip ? MOVES_PER_TIP : Number.POSITIVE_INFINITY;
      setText(element, tip?.words ?? "");
    },
    happened(event, room) {
      if (event.transfers && event.seat === room.seat) movesLeft--;
    },
  };
}
