/** Deal numbers, as people type them. */

import { t } from "../i18n/text.js";

export const LAST_DEAL = 2 ** 32 - 1;

const DIGIT = /\p{Nd}/u;
/** Spaces, and the invisible marks that come along with text copied from a right-to-left page. */
const BLANKS = /[\s\p{Cf}]/gu;
/** A mark before three digits, or before two in the Indian way. Any other makes a fraction, and so no deal. */
const GROUP_MARKS = /(?<=\d)[,.'’_٬،、。](?=\d{3}(?!\d)|\d\d,)/g;

export const dealRange = () => t("field-deal-range", { last: LAST_DEAL });

/**
 * Reads `11982`, `#11,982`, `11.982` or `11 982`, in the digits of any script.
 * @param {string} typed
 * @returns {number | null | undefined} Null if nothing was typed, undefined if it is no deal number.
 */
export function parseDeal(typed) {
  const plain = [...typed.normalize("NFKC").replace(BLANKS, "")].map(asciiDigit).join("");
  if (!plain) return null;
  // Normalising has turned the numero sign into "No".
  const digits = plain.replace(/^(#|No)/, "").replace(GROUP_MARKS, "");
  const deal = Number(digits);
  return /^\d+$/.test(digits) && deal >= 1 && deal <= LAST_DEAL ? deal : undefined;
}

/**
 * Unicode lays out every script's digits in a row, from zero to nine.
 * @param {string} character
 */
function asciiDigit(character) {
  if (!DIGIT.test(character)) return character;
  const point = character.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}
