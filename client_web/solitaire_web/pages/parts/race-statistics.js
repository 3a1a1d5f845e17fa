/** In the statistics: the player's games against others, and their rating. */

import { link } from "../../app/router.js";
import { counted, PROVISIONAL, ratingInWords } from "../../i18n/phrases.js";
/** @import { RaceSummary } from "../../protocol.js" */
import { lineChart } from "../../ui/chart.js";
import { el } from "../../ui/element.js";
import { figures } from "../../ui/fields.js";

const GRID = 50;
const FIRST_RATING = 1500;

/** @param {RaceSummary} races */
export function racePanel(races) {
  const { played, won, played_bots, won_bots, ratings, provisional } = races;
  const history = ratings.length
    ? [el("h3", { class: "eyebrow" }, "Rating after each quick match"), ratingChart(races)]
    : [];
  const note = ratings.length ? (provisional ? PROVISIONAL : "") : "Play a quick match to get a rating.";
  return el(
    "section",
    { class: "panel summary races" },
    el("h2", {}, "Races"),
    figures([
      ["Rating", ratings.length ? ratingInWords(races) : "–"],
      ["Won against people", `${won - won_bots} of ${played - played_bots}`],
      ["Won against bots", `${won_bots} of ${played_bots}`],
    ]),
    ...history,
    el("p", { class: "note" }, note),
    link("leaders", { class: "button" }, "Leaderboard"),
  );
}

/** @param {RaceSummary} races */
function ratingChart({ ratings: points, provisional }) {
  const ratings = points.map(({ rating }) => rating);
  // A newcomer's line starts before their first game, or it would be a lone dot.
  if (provisional) ratings.unshift(FIRST_RATING);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const day = (/** @type {number} */ index) =>
    new Date(points[index].at).toLocaleDateString("en", { dateStyle: "medium" });
  return lineChart(
    {
      summary: `Between ${lowest} and ${highest} over ${counted(points.length, "game")}, and now ${ratings.at(-1)}.`,
      bottom: (Math.ceil(lowest / GRID) - 1) * GRID,
      top: (Math.floor(highest / GRID) + 1) * GRID,
      format: String,
      ends: [day(0), day(points.length - 1)],
      legend: [],
    },
    "seat-0",
    ratings,
  );
}
