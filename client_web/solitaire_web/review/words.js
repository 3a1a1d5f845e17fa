/** What a review has found, in sentences. */

/** @import { Contest, OpenPlay, Replay } from "../protocol.js" */
import { duration, sentences } from "../i18n/format.js";
import { t } from "../i18n/text.js";

/** @param {number} milliseconds */
function span(milliseconds) {
  if (milliseconds < 1000) return t("race-review-milliseconds", { count: milliseconds });
  return milliseconds < 60_000
    ? t("race-review-seconds", { count: milliseconds / 1000 })
    : duration(milliseconds);
}

/**
 * @param {Replay} replay
 * @param {OpenPlay} play
 */
export function describePlay({ seats }, { card, gain, other, ending, milliseconds, rival }) {
  return sentences([
    other ? t("race-review-gain-place", { card, other }) : t("race-review-gain", { card, gain }),
    t("race-review-ending", {
      ending,
      time: span(milliseconds),
      name: rival === null ? "" : seats[rival].name,
    }),
  ]);
}

/**
 * @param {Replay} replay
 * @param {Contest} contest
 * @param {number} seat The winner or the loser, from whose side it is told.
 */
export function describeContest({ seats }, { card, winner, loser, margin, ready_for }, seat) {
  const params = {
    card,
    name: seats[seat === winner ? loser : winner].name,
    time: span(margin ?? ready_for),
  };
  if (seat === winner)
    return margin === null ? t("race-review-won", params) : t("race-review-won-by", params);
  return margin === null ? t("race-review-lost", params) : t("race-review-lost-by", params);
}
