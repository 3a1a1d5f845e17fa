/** The player's statistics: their races, and each solo game and draw. */

/** @import { GameRecord, Summary } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity, names, resetName, takeTokenFromAddress } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { dealPath } from "../app/solo-options.js";
import { duration, facts, numeral, percent } from "../i18n/format.js";
import { rich, t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { trendPanel } from "../review/trend.js";
import { fullName, gameOf, isKnownGame } from "../rules/games.js";
import { dropSavedGame, savedGames } from "../solo/saved-games.js";
import { finishedGamesSent } from "../solo/sent.js";
import { barChart } from "../ui/chart.js";
import { el, setText } from "../ui/element.js";
import { attempt, newErrorLine, showError } from "../ui/errors.js";
import { figures } from "../ui/fields.js";
import { playerDataPanel } from "./parts/player-data.js";
import { followPrivateLink } from "./parts/private-link.js";
import { racePanel } from "./parts/race-statistics.js";

const MINUTE = 60_000;
const LATEST_LISTED = 5;
const outcomes = () => ({
  won: t("outcome-won"),
  assisted: t("outcome-won-assisted"),
  lost: t("outcome-lost"),
});

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function statisticsScreen({ leaving }) {
  const token = takeTokenFromAddress();
  const whose = el("p", {}, t("stats-loading"));
  const errorLine = newErrorLine();
  const summaries = el("div", { class: "summaries" });
  const name = el("bdi", {}, identity.shownName);
  names.addEventListener("change", () => setText(name, identity.shownName), { signal: leaving });

  /** @param {"statistics" | "forget"} type */
  async function load(type) {
    const { answer } = await ask(SOCKET_URL, identity, { type });
    if (answer.type !== "statistics") return;
    if (type === "forget") {
      resetName(answer.name);
      for (const { id } of savedGames()) dropSavedGame(id);
    }
    whose.replaceChildren(...rich("stats-whose", { name }));
    const panels = [
      ...(answer.races.played ? [racePanel(answer.races), trendPanel()] : []),
      ...answer.solo.filter(({ rules }) => isKnownGame(rules)).map(summaryPanel),
    ];
    summaries.replaceChildren(...(panels.length ? panels : [nothingYet()]));
  }

  async function adoptAndLoad() {
    try {
      if (token)
        await followPrivateLink(token, () =>
          load("statistics").catch(({ message }) => showError(errorLine, message)),
        );
    } finally {
      await finishedGamesSent();
      await load("statistics");
    }
  }

  const games = link("games", { class: "button" }, t("stats-my-games"));
  const headline = el("div", { class: "headline" }, el("h1", {}, t("site-statistics")), games);
  const element = el(
    "main",
    { class: "stats" },
    el("div", { class: "lead" }, headline, whose),
    errorLine,
    summaries,
  );
  // Drawn any sooner, its buttons would be pushed away by the figures above them.
  attempt(errorLine, adoptAndLoad).then(() => element.append(playerDataPanel(() => load("forget"))));
  return { element };
}

const nothingYet = () =>
  el(
    "section",
    { class: "panel centred" },
    el("h2", {}, t("stats-none")),
    el("p", { class: "soft" }, t("stats-none-detail")),
    link("solo", { class: "button primary" }, t("play-solo")),
  );

/** @param {Summary} summary */
function summaryPanel({ rules, played, won, assisted_wins, recent, ...bests }) {
  /** @type {[string, string | number | null][]} */
  const pairs = [
    [t("stats-played"), played],
    [assisted_wins ? t("stats-won-assisted", { count: assisted_wins }) : t("stats-won"), won],
    [t("stats-win-rate"), played ? percent(won / played) : null],
    [t("stats-streak"), bests.streak],
    [t("stats-best-streak"), bests.best_streak],
    [
      assisted_wins ? t("stats-best-time-unassisted") : t("stats-best-time"),
      bests.best_time === null ? null : duration(bests.best_time),
    ],
    [assisted_wins ? t("stats-best-score-unassisted") : t("stats-best-score"), bests.best_score],
  ];
  if (gameOf(rules).options.includes("scoring")) pairs.push([t("stats-vegas-total"), bests.vegas_total]);
  return el(
    "section",
    { class: "panel summary" },
    el("h2", {}, fullName(rules)),
    figures(
      pairs.map(([name, value]) => [
        name,
        typeof value === "number" ? numeral(value) : (value ?? t("no-figure")),
      ]),
    ),
    el("h3", { class: "eyebrow" }, t("stats-recent")),
    recentChart(recent),
    el("ul", { class: "games" }, ...recent.slice(-LATEST_LISTED).reverse().map(gameLine)),
  );
}

/** @param {GameRecord} game */
function outcomeOf({ won, assisted }) {
  if (!won) return "lost";
  return assisted ? "assisted" : "won";
}

/** @param {GameRecord} game */
const effort = (game) => facts([duration(game.milliseconds), t("move-count", { count: game.moves })]);

/** @param {GameRecord[]} games */
function recentChart(games) {
  const longest = Math.max(1, ...games.map((game) => game.milliseconds));
  const bars = games.map((game) => ({
    className: outcomeOf(game),
    value: game.milliseconds,
    title: facts([outcomes()[outcomeOf(game)], effort(game)]),
  }));
  const summary = t("stats-recent-summary", {
    won: games.filter((game) => game.won).length,
    count: games.length,
  });
  const legend = Object.entries(outcomes()).map(([className, name]) => ({ className, name }));
  const top = Math.ceil(longest / MINUTE) * MINUTE;
  return barChart(
    { summary, top, format: duration, ends: [t("stats-earlier"), t("stats-latest")], legend },
    bars,
  );
}

/** @param {GameRecord} game */
function gameLine(game) {
  const outcome = outcomeOf(game);
  const dealLink =
    game.deal === null
      ? ""
      : link(
          dealPath(game.deal, game.rules),
          { class: "deal-link", title: t("stats-play-again") },
          t("deal-number", { deal: numeral(game.deal) }),
        );
  return el(
    "li",
    {},
    el("strong", { class: outcome }, outcomes()[outcome]),
    el("span", {}, effort(game)),
    dealLink,
  );
}
