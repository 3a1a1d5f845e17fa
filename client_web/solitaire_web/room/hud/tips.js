/** Advice in a player's first games. Each tip is shown once, and leaves when they play on. */

/** @import { PileRule, Snapshot } from "../../protocol.js" */
/** @import { Part } from "../part.js" */
import { recall, remember } from "../../app/storage.js";
import { t } from "../../i18n/text.js";
import { makesPairs } from "../../rules/builds.js";
import { pilesOf } from "../../rules/piles.js";
import { el, setHidden, setText } from "../../ui/element.js";

/** @typedef {(room: Snapshot) => boolean} Occasion */

/** @type {(kind: PileRule["kind"]) => Occasion} */
const withA = (kind) => (room) => pilesOf(room, kind).length > 0;

/** @type {Occasion} */
const withPairs = (room) => Object.values(room.pile_rules).some(makesPairs);

/** @type {Occasion} */
const withReserveToRace = (room) => room.seats.length > 1 && withA("reserve")(room);

/**
 * In the order in which they come. One with no `when` is for the modes that ask for it by name.
 * @type {{name: string, when?: Occasion, words: () => string}[]}
 */
const TIPS = [
  { name: "tap", when: withA("column"), words: () => t("tip-tap") },
  { name: "pairs", when: withPairs, words: () => t("tip-pairs") },
  { name: "cells", when: withA("cell"), words: () => t("tip-cells") },
  { name: "reserve", when: withReserveToRace, words: () => t("tip-reserve") },
  { name: "spaces", when: withReserveToRace, words: () => t("tip-spaces") },
  { name: "shared", words: () => t("tip-shared") },
  { name: "stock", when: withA("stock"), words: () => t("tip-stock") },
  { name: "stuck", words: () => t("tip-stuck") },
  { name: "shift", words: () => t("tip-shift") },
  { name: "undo", words: () => t("tip-undo") },
];

const MOVES_PER_TIP = 3;

/**
 * @param {string[]} own The names of the mode's own tips.
 * @returns {Part}
 */
export function tips(...own) {
  const element = el("p", { class: "notice tip", "data-label": t("tip-label") });
  let movesLeft = 0;
  return {
    element,
    update(room) {
      if (room.phase !== "playing" || room.seat === null) return setText(element, "");
      setHidden(element, Boolean(room.clock.pause));
      if (movesLeft > 0) return;
      const tip = TIPS.find(
        ({ name, when }) => (when?.(room) ?? own.includes(name)) && !recall(`tip.${name}`),
      );
      if (tip) remember(`tip.${tip.name}`, "seen");
      movesLeft = tip ? MOVES_PER_TIP : Number.POSITIVE_INFINITY;
      setText(element, tip?.words() ?? "");
    },
    happened(event, room) {
      if (event.transfers && event.seat === room.seat) movesLeft--;
    },
  };
}
