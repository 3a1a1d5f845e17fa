/** In the statistics: the player's pace and missed plays, race by race. */

/** @import { TrendPoint } from "../protocol.js" */
import { identity } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { dateAndTimeOf, facts, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { barChart } from "../ui/chart.js";
import { el, setText } from "../ui/element.js";

/** The answer can take a second or two, so empty charts keep its place. */
export function trendPanel() {
  const note = el("p", { class: "note", role: "status" }, t("trend-loading"));
  const charts = el("div", { class: "findings" }, ...chartsOf([]));

  /** @param {TrendPoint[]} races */
  function fill(races) {
    charts.replaceChildren(...chartsOf(races));
    setText(note, races.length ? t("trend-races", { count: races.length }) : t("trend-none"));
  }

  ask(SOCKET_URL, identity, { type: "trend" }).then(
    ({ answer }) => answer.type === "trend" && fill(answer.races),
    ({ message }) => setText(note, message),
  );
  return el("section", { class: "panel summary trend" }, el("h2", {}, t("trend-title")), charts, note);
}

/** @param {TrendPoint[]} races */
const chartsOf = (races) => [
  ...chartOf(t("race-review-per-minute"), "seat-0", races, ({ per_minute }) => Math.round(per_minute)),
  ...chartOf(t("race-review-missed"), "seat-1", races, ({ missed }) => missed),
];

/**
 * @param {string} title
 * @param {string} className
 * @param {TrendPoint[]} races
 * @param {(race: TrendPoint) => number} figureOf
 */
function chartOf(title, className, races, figureOf) {
  const values = races.map(figureOf);
  const [lowest, highest, latest] = [Math.min(...values), Math.max(0, ...values), values.at(-1)];
  const bars = races.map((race, index) => ({
    className,
    value: values[index],
    title: facts([dateAndTimeOf(race.finished_at), numeral(values[index])]),
  }));
  const summary = latest === undefined ? title : t("trend-summary", { lowest, highest, latest });
  const top = Math.ceil((highest + 1) / 10) * 10;
  return [
    el("h3", { class: "eyebrow" }, title),
    barChart(
      { summary, top, format: numeral, ends: [t("stats-earlier"), t("stats-latest")], legend: [] },
      bars,
    ),
  ];
}
