/** In the result of a game against others: the scores, how they came about, and the rematch. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { VisiblePart } from "../part.js" */
/** @import { ResultDetails } from "./result.js" */
import { link } from "../../app/router.js";
import { duration, facts, numeral, sentences } from "../../i18n/format.js";
import { describeStandings, labelOf, nameAt } from "../../i18n/phrases.js";
import { isolated, t } from "../../i18n/text.js";
import { raceOf } from "../../rules/races.js";
import { stepChart } from "../../ui/chart.js";
import { el, setText } from "../../ui/element.js";
import { figures } from "../../ui/fields.js";
import { gameSheet, scoreSheet } from "../match/score-sheet.js";
import { matchHeadline, matchNews } from "../match/words.js";
import { explain, fateLabel, headline } from "../outcome.js";
import { ratingNews } from "../rated.js";

/**
 * @param {VisiblePart} rematch
 * @returns {ResultDetails}
 */
export function sharedResult({ element, update }) {
  const rating = el("p", { class: "series" });
  return {
    words(room, result) {
      const { match } = room;
      if (!match || result.reason === "called_off") return [headline(room, result), explain(room, result)];
      return [
        matchHeadline(room, match, result),
        sentences([explain(room, result), matchNews(room, match, result)]),
      ];
    },
    lead: (room) => (room.rated || room.unrated ? [rating] : []),
    links: ({ mode, room }) =>
      mode === "race" ? [link(`replay/${room}?review`, {}, t("result-review"))] : [],
    build(room, result) {
      // The sheet is shown first and comes last, so that Tab does not go through every round to reach the next.
      if (room.match?.played) return [element, scoreSheet(room, room.match)];
      const isSheet = raceOf(room.rules).scoreParts;
      if (result.reason === "called_off" && (isSheet || room.tournament)) return [element];
      if (isSheet) return [element, gameSheet(room, result)];
      const hasScored = room.scores.some((score, seat) => score !== (room.handicap[seat] ?? 0));
      return [finalScores(room), ...(hasScored ? [scoreChart(room)] : []), element];
    },
    update(room) {
      setText(rating, ratingNews(room));
      update(room);
    },
  };
}

/** @param {Snapshot} room */
function finalScores(room) {
  const pairs = figures(room.scores.map((score, seat) => [isolated(nameAt(room, seat)), numeral(score)]));
  pairs.querySelectorAll("div").forEach((pair, seat) => {
    const label = facts([labelOf(room.seats[seat]), fateLabel(room.fates[seat])]);
    pair.classList.add(`seat-${seat}`);
    if (label) pair.querySelector("dt")?.append(" ", el("small", { class: "badge" }, label));
  });
  return pairs;
}

/** With no clock, a game may have lain for days, so its chart goes by cards and not by time. @param {Snapshot} room */
function scoreChart(room) {
  const isTimed = !room.rules.no_clock;
  const end = isTimed ? Math.max(1000, room.clock.elapsed) : room.timeline.length + 1;
  const lines = room.seats.map((_, seat) => ({
    className: `seat-${seat}`,
    points: /** @type {[number, number][]} */ ([
      [0, room.handicap[seat] ?? 0],
      ...room.timeline.map(({ elapsed, scores }, index) => [isTimed ? elapsed : index + 1, scores[seat]]),
    ]),
  }));
  const names = room.seats.map((_, seat) => nameAt(room, seat));
  const standings = describeStandings(names, room.scores);
  const summary = isTimed
    ? t("result-chart", { time: duration(end), standings })
    : t("replay-chart-scores", { standings });
  const top = Math.max(4, Math.ceil(Math.max(...room.scores) / 4) * 4);
  /** @type {[string, string]} */
  const ends = isTimed ? [duration(0), duration(end)] : [t("result-chart-start"), t("result-chart-end")];
  return stepChart({ summary, top, format: numeral, ends, legend: [] }, end, lines);
}
