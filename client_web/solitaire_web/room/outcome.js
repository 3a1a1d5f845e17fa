/** Who won, and why the game ended, in words. */

/** @import { Result, Snapshot } from "../protocol.js" */
/** @import { Params } from "../i18n/text.js" */
import { allOf } from "../i18n/format.js";
import { nameAt } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { gameOf } from "../rules/games.js";

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
export function headline(room, { winners }) {
  if (!winners.length) return t("result-over");
  if (winners.length === room.seats.length && winners.length > 1) return t("result-tie");
  if (winners.length > 1) return t("result-some-tie", subject(room, winners));
  return winners[0] === room.seat
    ? t("result-you-win")
    : t("result-wins", { name: nameAt(room, winners[0]) });
}

/**
 * The reasons that all modes share. One that this page does not know is left unexplained.
 * @param {Snapshot} room
 * @param {Result} result
 */
export function explain(room, result) {
  const [winners, losers] = [subject(room, result.winners), losersOf(room, result)];
  const onlyBots = room.seats.every((player) => player?.bot || player?.resigned);
  /** @type {Record<Result["reason"], () => string>} */
  const reasons = {
    out: () => gameOf(room.rules).describeWin?.(room.rules, winners) ?? t("result-out", winners),
    blocked: () => t("result-blocked"),
    stalled: () => (onlyBots ? t("result-only-bots") : t("result-stalled")),
    resigned: () => t("result-resigned", losers),
    abandoned: () => t("result-abandoned", losers),
    called_off: () => t("result-called-off"),
  };
  return reasons[result.reason]?.() ?? "";
}

/** @type {(room: Snapshot, result: Result) => Params} */
export const losersOf = (room, { winners }) =>
  subject(
    room,
    [...room.seats.keys()].filter((seat) => !winners.includes(seat)),
  );

/**
 * The variables for a sentence about some seats. The player comes first among their names.
 * @param {Snapshot} room
 * @param {number[]} seats
 */
function subject(room, seats) {
  const others = seats.filter((seat) => seat !== room.seat).map((seat) => nameAt(room, seat));
  const mine = others.length < seats.length;
  return {
    names: allOf(mine ? [t("you"), ...others] : others),
    count: seats.length,
    you: mine ? "yes" : "no",
  };
}
