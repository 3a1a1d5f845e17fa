/** Deal numbers, as people type them. */

import { t } from "../i18n/text.js";

const LAST_DEAL = 2 ** 32 - 1;

export const dealRange = () => t("field-deal-range", { last: LAST_DEAL });

/**
 * Reads `1234`, `#1,234` or `1 234`.
 * @param {string} typed
 * @returns {number | null | undefined} Null if nothing was typed, undefined if it is no deal number.
 */
export function parseDeal(typed) {
  if (!typed.trim()) return null;
  const digits = typed.replace(/[\s#,]/g, "");
  const deal = Number(digits);
  return /^\d+$/.test(digits) && deal >= 1 && deal <= LAST_DEAL ? deal : undefined;
}
