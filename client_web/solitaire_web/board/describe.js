/** The table in words, for those who hear it. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Params } from "../i18n/text.js" */
import { commaList } from "../i18n/format.js";
import { nameAt } from "../i18n/phrases.js";
import { cardName, t } from "../i18n/text.js";
import { deckOf, rankOf, suitOf } from "../rules/cards.js";
import { inPyramid, isCovered, pilesOf } from "../rules/piles.js";
import { aceOf } from "../rules/places.js";
import { turnoversLeft } from "../rules/predict.js";

/**
 * Such as `column 3`, `hearts foundation 2` or `Grace's waste`.
 * @param {Snapshot} room
 * @param {string} pile
 */
export function pileName(room, pile) {
  const { kind, owner } = room.pile_rules[pile];
  if (kind === "hand") return t("pile-drawn-card");
  if (kind === "pyramid") {
    const { row, place } = inPyramid(pile);
    return t("pile-in-pyramid", { row: row + 1, place: place + 1 });
  }
  const ace = kind === "foundation" && room.seats.length > 1 && (room.piles[pile][0] ?? aceOf(pile));
  if (ace) return t("pile-of-suit", { suit: suitOf(ace), number: deckOf(ace) + 1 });
  const number = /\d+$/.exec(pile);
  const name = number
    ? t("pile-numbered", { kind, number: Number(number[0]) + 1 })
    : t("pile-kind", { kind });
  if (owner === null || owner === room.seat) return name;
  return t("pile-of-rival", { name: nameAt(room, owner), pile: name });
}

/**
 * What is left after this trip through a stock; nothing if there is no limit. One with no waste counts its deals.
 * @param {Snapshot} room
 * @param {string} stock
 */
export function passesLeft(room, stock) {
  if (!pilesOf(room, "waste").length) {
    const deals = room.piles[stock].length / pilesOf(room, "column").length;
    return deals ? t("pile-deals", { count: deals }) : "";
  }
  const left = turnoversLeft(room, room.pile_rules[stock].owner ?? 0);
  if (left === Infinity) return "";
  if (left > 0) return t("pile-passes-left", { count: left });
  return room.piles[stock].length ? t("pile-last-pass") : t("pile-no-passes");
}

/**
 * A pile's name, with what can be seen of it.
 * @param {Snapshot} room
 * @param {string} pile
 */
export const describePile = (room, pile) => t("pile-described", described(room, pile));

/** The same, as a sentence. @type {typeof describePile} */
export const tellPile = (room, pile) => t("pile-described-sentence", described(room, pile));

/** @type {(room: Snapshot, pile: string) => Params} */
const described = (room, pile) => ({
  pile: pileName(room, pile),
  contents: contents(room, pile) || t("pile-empty"),
});

/**
 * @param {Snapshot} room
 * @param {string} pile
 */
function contents(room, pile) {
  const cards = room.piles[pile];
  const { kind, wraps, starts } = room.pile_rules[pile];
  if (kind === "stock") return commaList([t("pile-cards", { count: cards.length }), passesLeft(room, pile)]);
  if (!cards.length)
    return kind === "foundation" && wraps ? t("pile-empty-starts", { rank: rankOf(starts) }) : "";
  const faces = cards.filter((card) => card !== null);
  if (isCovered(room, pile)) return t("pile-covered", { card: faces[0] });
  const spread = kind === "column" || kind === "reserve";
  const hidden = spread ? cards.length - faces.length : 0;
  const names = (spread ? faces : faces.slice(-1)).map((card) => cardName(card));
  return commaList([hidden && t("pile-face-down", { count: hidden }), ...names]);
}
