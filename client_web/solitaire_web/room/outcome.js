/** Who won, why the game ended, and what became of each seat, in words. The result and the replay both use them. */

/** @import { Result, Snapshot } from "../protocol.js" */
/** @import { Params } from "../i18n/text.js" */
import { allNames, sentences } from "../i18n/format.js";
import { describeHeadStarts, nameAt } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { gameOf } from "../rules/games.js";

/** @typedef {Snapshot["fates"][number]} Fate */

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
 * A reason or a fate that this page does not know is left unexplained.
 * @param {Snapshot} room
 * @param {Result} result
 */
export function explain(room, result) {
  const winners = subject(room, result.winners);
  const losers = subject(
    room,
    [...room.seats.keys()].filter((seat) => !result.winners.includes(seat)),
  );
  const counted = contenders(room, result);
  const gone = tellFates(room, counted);
  /** @type {Record<Result["reason"], () => string[]>} */
  const reasons = {
    out: () => tellOut(room, result, gone),
    blocked: () => [...gone, tellCount(room, counted, result)],
    stalled: () => [...gone, tellCount(room, counted, result)],
    resigned: () => gone,
    abandoned() {
      if (room.rated) return [t("result-forfeited", losers)];
      return counted.length > 1 ? [...gone, t("result-claimed", winners)] : gone;
    },
    called_off: () => [room.tournament ? t("result-absent", losers) : t("result-called-off")],
  };
  if (result.by_organiser) return t("result-by-organiser", { ...losers, reason: result.reason });
  const headStarts = result.reason !== "called_off" && describeHeadStarts(room);
  return sentences([...(reasons[result.reason]?.() ?? []), headStarts]);
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 * @param {string[]} gone What became of those who cannot win.
 */
function tellOut(room, { winners }, gone) {
  const out = room.fates.includes("out") ? [room.fates.indexOf("out")] : winners;
  const who = subject(room, out);
  const usual = out.some((seat) => room.handicap[seat])
    ? t("result-out-on-points", who)
    : t("result-out", who);
  const count =
    String(out) === String(winners) ? "" : t("result-out-not-alone", { among: gone.length ? "rest" : "all" });
  return [gameOf(room.rules).describeWin?.(room.rules, who) ?? usual, ...gone, count];
}

/** A word or two, to stand beside a name. Going out needs none. @param {Fate | undefined} fate */
export function fateLabel(fate) {
  /** @type {Partial<Record<string, string>>} */
  const labels = { resigned: t("fate-resigned"), left: t("fate-left"), timed_out: t("fate-timed-out") };
  return labels[fate ?? ""] ?? "";
}

/**
 * The seats that could still win at the end. Those that left are among them only if nobody stayed.
 * @param {Snapshot} room
 * @param {Result} result
 */
function contenders({ seats, fates }, { winners }) {
  const winning = winners.map((seat) => fates[seat]);
  return [...seats.keys()].filter((seat) => !fates[seat] || winning.includes(fates[seat]));
}

/**
 * @param {Snapshot} room
 * @param {number[]} counted
 */
function tellFates(room, counted) {
  /** @type {[Fate, (who: Params) => string][]} */
  const wordings = [
    ["resigned", (who) => t("result-resigned", who)],
    ["left", (who) => t("result-left", who)],
    ["timed_out", (who) => t("result-timed-out", who)],
  ];
  return wordings.flatMap(([fate, word]) => {
    const seats = [...room.seats.keys()].filter(
      (seat) => room.fates[seat] === fate && !counted.includes(seat),
    );
    return seats.length ? word(subject(room, seats)) : [];
  });
}

/**
 * Why the scores decided, and whose.
 * @param {Snapshot} room
 * @param {number[]} counted
 * @param {Result} result
 */
function tellCount({ seats, rules }, counted, { reason }) {
  const among = counted.length === seats.length ? "all" : "rest";
  if (counted.length === 1) return t("result-stayed");
  if (reason === "blocked")
    return rules.shift ? t("result-shifted", { among }) : t("result-blocked", { among });
  return counted.every((seat) => seats[seat]?.bot) ? t("result-only-bots") : t("result-stalled", { among });
}

/**
 * The variables for a sentence about some seats. The player comes first among their names.
 * @param {Snapshot} room
 * @param {number[]} seats
 */
export function subject(room, seats) {
  const others = seats.filter((seat) => seat !== room.seat).map((seat) => nameAt(room, seat));
  const mine = others.length < seats.length;
  return {
    names: allNames(mine ? [t("you"), ...others] : others),
    count: seats.length,
    you: mine ? "yes" : "no",
  };
}
