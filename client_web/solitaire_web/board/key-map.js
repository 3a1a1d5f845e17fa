/** Which keys a table has. They follow from its piles. */

/** @import { PileRule, Snapshot } from "../protocol.js" */
import { t } from "../i18n/text.js";
import { gameOf } from "../rules/games.js";
import { inPyramid, isCovered, isGone, pilesOf } from "../rules/piles.js";

/** @type {[kind: PileRule["kind"], keys: string, meaning: () => string][]} */
const PILE_KEYS = [
  ["column", "1234567890", () => t("keys-column")],
  ["pyramid", "1234567", () => t("keys-pyramid")],
  ["cell", "IJKL", () => t("keys-cell")],
  ["reserve", "Q", () => t("keys-reserve")],
  ["hand", "Q", () => t("keys-drawn-card")],
  ["waste", "W", () => t("keys-waste")],
];

/**
 * The piles that have a key of their own. A pyramid never has two free cards at one place in their rows.
 * @param {Snapshot} room
 */
export function pileKeys(room) {
  /** @type {Map<string, string>} */
  const piles = new Map();
  for (const [kind, keys] of PILE_KEYS) {
    pilesOf(room, kind).forEach((pile, index) => {
      if (isCovered(room, pile) || isGone(room, pile)) return;
      piles.set(keys[kind === "pyramid" ? inPyramid(pile).place : index].toLowerCase(), pile);
    });
  }
  return piles;
}

/**
 * @param {Snapshot} room
 * @returns {string[][]} Keys, and what they do.
 */
export function boardKeys(room) {
  const forPiles = PILE_KEYS.flatMap(([kind, keys, meaning]) => {
    const used = keys.slice(0, pilesOf(room, kind).length);
    const range = used.length > 1 ? t("keys-range", { first: used[0], last: used.slice(-1) }) : used;
    return used ? [[range, meaning()]] : [];
  });
  return [
    ...pilesOf(room, "stock").map(() => [t("key-space"), t("keys-draw")]),
    ...(gameOf(room.rules).sendsAtOnce ? [[t("keys-any-pile"), t("keys-send-at-once")]] : []),
    ...forPiles,
    ...(pileKeys(room).has("0") ? [] : [["0", t("keys-foundation")]]),
    [t("key-arrows"), t("keys-arrows")],
    [t("key-enter"), t("keys-enter")],
    [t("key-escape"), t("keys-put-back")],
    ["S", t("keys-read-out")],
  ];
}
