/** In the statistics: the player's games against others, and their rating. */

/** @import { RaceSummary } from "../../protocol.js" */
import { link } from "../../app/router.js";
import { dateOf, numeral } from "../../i18n/format.js";
import { ratingInWords } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { lineChart } from "../../ui/chart.js";
import { el } from "../../ui/element.js";
import { figures } from "../../ui/fields.js";

const GRID = 50;
const FIRST_RATING = 1500;
const FEW_GAMES = 5;

/** @param {RaceSummary} races */
export function racePanel(races) {
  const { played, won, played_bots, won_bots, ratings, provisional } = races;
  const history = ratings.length
    ? [el("h3", { class: "eyebrow" }, t("stats-rating-chart")), ratingChart(races)]
    : [];
  const note = ratings.length ? (provisional ? t("rating-provisional-note") : "") : t("stats-no-rating");
  return el(
    "section",
    { class: "panel summary races" },
    el("h2", {}, t("stats-races")),
    figures([
      [t("stats-rating"), ratings.length ? ratingInWords(races) : t("no-figure")],
      [t("stats-won-people"), t("so-many-of", { count: won - won_bots, total: played - played_bots })],
      [t("stats-won-bots"), t("so-many-of", { count: won_bots, total: played_bots })],
    ]),
    ...history,
    el("p", { class: "note" }, note),
    link("leaders", { class: "button" }, t("leaders-title")),
  );
}

/** @param {RaceSummary} races */
function ratingChart({ ratings: points }) {
  const ratings = points.map(({ rating }) => rating);
  // A newcomer's line starts before their first game, or it would be a lone dot.
  if (points.length < FEW_GAMES) ratings.unshift(FIRST_RATING);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const day = (/** @type {number} */ index) => dateOf(points[index].at);
  return lineChart(
    {
      summary: t("stats-rating-summary", {
        lowest: numeral(lowest),
        highest: numeral(highest),
        count: points.length,
        rating: numeral(ratings[ratings.length - 1]),
      }),
      bottom: (Math.ceil(lowest / GRID) - 1) * GRID,
      top: (Math.floor(highest / GRID) + 1) * GRID,
      format: numeral,
      ends: [day(0), day(points.length - 1)],
      legend: [],
    },
    "seat-0",
    ratings,
  );
}
