/** A match in words: its round, its goal, and how a round or the whole has ended. */

/** @import { Match, Result, Snapshot } from "../../protocol.js" */
import { facts } from "../../i18n/format.js";
import { describeGoal, nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { subject } from "../outcome.js";

/**
 * Such as `Round 2 · First to 3 wins`.
 * @param {Match} match
 * @param {number} round
 */
export const describeMatch = (match, round = match.played + 1) =>
  facts([t("match-round", { round }), describeGoal(match)]);

/**
 * @param {Snapshot} room
 * @param {Match} match
 * @param {Result} result
 */
export function matchHeadline(room, { winners, played: round }, result) {
  if (winners) return t("match-won", subject(room, winners));
  if (result.winners.length !== 1) return t("match-round-tied", { round });
  return t("match-round-won", { ...subject(room, result.winners), round });
}

/**
 * What the headline leaves out. In a match to points, the last round's winner may lose the match.
 * @param {Snapshot} room
 * @param {Match} match
 * @param {Result} result
 */
export function matchNews(room, { winners, totals, wins, points }, result) {
  if (!winners) return Math.max(...totals) >= (wins ?? points ?? 0) ? t("match-level") : "";
  if (String(winners) === String(result.winners)) return "";
  if (result.winners.length !== 1) return t("match-last-tied");
  const [seat] = result.winners;
  return seat === room.seat ? t("match-last-yours") : t("match-last-won", { name: nameAt(room, seat) });
}
