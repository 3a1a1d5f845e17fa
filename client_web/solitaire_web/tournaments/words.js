/** A tournament, its clock and its players, in a few words. */

/** @import { Person, Standing, Tournament } from "../protocol.js" */
import { nameOf } from "../clubs/words.js";
import { duration, facts } from "../i18n/format.js";
import { describeHouseRules } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { fullName } from "../rules/games.js";
import { el } from "../ui/element.js";

/** @typedef {Pick<Person, "name" | "namesake" | "bot" | "program">} Named */

/** @param {Named} person */
export const plainName = (person) => (person.name ? nameOf(person) : t("tournament-removed-player"));

/** With its label, if it is a bot's. @param {Named} person */
export const nameAndLabel = (person) => [
  el("bdi", {}, plainName({ ...person, program: false })),
  ...(person.bot || person.program ? [" ", el("small", { class: "badge" }, t("label-bot"))] : []),
];

/** @param {Tournament} tournament */
export const describeTournament = ({ rules, minutes, size }) =>
  facts([
    fullName(rules),
    describeHouseRules(rules),
    t("tournament-minutes", { count: minutes }),
    t("tournament-size", { count: size }),
  ]);

/**
 * Whether nobody is paired any more.
 * @param {Tournament} tournament
 * @param {number} now
 */
export const isOutOfTime = ({ phase, ends_at }, now) => phase === "finished" || now >= (ends_at ?? Infinity);

/**
 * @param {Tournament} tournament
 * @param {number} now
 * @returns {[figure: string, words: string]}
 */
export function readClock(tournament, now) {
  const { phase, ends_at, minutes, running } = tournament;
  if (phase === "finished") return ["", t("tournament-finished")];
  if (!ends_at) return [duration(60_000 * minutes), t("tournament-not-started")];
  if (isOutOfTime(tournament, now)) return [duration(0), t("tournament-last-games", { count: running })];
  return [duration(1000 * Math.ceil((ends_at - now) / 1000)), t("tournament-left")];
}

/** As `12:05 left`. @type {(tournament: Tournament, now: number) => string} */
export const clockInWords = (tournament, now) => readClock(tournament, now).join(" ").trim();

/** Nothing for a player who is not in the standings. @param {Tournament} tournament */
export function describePlace({ own, size, played }) {
  if (!own?.standing.place || !played) return "";
  const { place, points } = own.standing;
  return facts([t("tournament-place", { place, size }), t("tournament-points", { count: points })]);
}

/**
 * Nothing where it would not be news.
 * @param {Standing} standing
 * @param {Tournament} tournament
 */
export function describeStatus({ status }, { phase }) {
  if (phase === "finished") return "";
  if (status === "sitting_out") return t("tournament-status-sitting-out");
  return status === "playing" ? t("tournament-status-playing") : "";
}
