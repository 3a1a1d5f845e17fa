/** In the result of a game against others: the scores, how they came about, and the rematch. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Part } from "../part.js" */
/** @import { ResultDetails } from "./result.js" */
import { duration, facts, numeral } from "../../i18n/format.js";
import { describeStandings, labelOf, nameAt } from "../../i18n/phrases.js";
import { isolated, t } from "../../i18n/text.js";
import { stepChart } from "../../ui/chart.js";
import { el } from "../../ui/element.js";
import { figures } from "../../ui/fields.js";
import { fateLabel } from "../outcome.js";

/**
 * @param {Required<Pick<Part, "element" | "update">>} rematch
 * @returns {ResultDetails}
 */
export function sharedResult({ element, update }) {
  return {
    build: (room) => [finalScores(room), ...(room.scores.some(Boolean) ? [scoreChart(room)] : []), element],
    update,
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

/** @param {Snapshot} room */
function scoreChart(room) {
  const end = Math.max(1000, room.clock.elapsed);
  const lines = room.seats.map((_, seat) => ({
    className: `seat-${seat}`,
    points: room.timeline.map(
      ({ elapsed, scores }) => /** @type {[number, number]} */ ([elapsed, scores[seat]]),
    ),
  }));
  const names = room.seats.map((_, seat) => nameAt(room, seat));
  const summary = t("result-chart", {
    time: duration(end),
    standings: describeStandings(names, room.scores),
  });
  const top = Math.max(4, Math.ceil(Math.max(...room.scores) / 4) * 4);
  return stepChart(
    { summary, top, format: numeral, ends: [duration(0), duration(end)], legend: [] },
    end,
    lines,
  );
}
