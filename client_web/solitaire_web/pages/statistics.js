/** The player's statistics: their races, and each solo game and draw. */

import { identity, takeTokenFromAddress } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { dealPath } from "../app/solo-options.js";
import { counted, duration } from "../i18n/phrases.js";
/** @import { GameRecord, Summary } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { ask } from "../net/ask.js";
import { fullName, gameOf } from "../rules/games.js";
import { barChart } from "../ui/chart.js";
import { el, setText } from "../ui/element.js";
import { figures } from "../ui/fields.js";
import { adoptToken, playerDataPanel } from "./parts/player-data.js";
import { racePanel } from "./parts/race-statistics.js";

const MINUTE = 60_000;
const LATEST_LISTED = 5;
const OUTCOMES = { won: "Won", assisted: "Won, assisted", lost: "Lost" };

/** @returns {Screen} */
export default function statisticsScreen() {
  const token = takeTokenFromAddress();
  const whose = el("p", {}, "Looking up your games…");
  const errorLine = el("p", { class: "error", role: "alert" });
  const summaries = el("div", { class: "summaries" });

  /** @param {() => Promise<void>} task Its failure is shown to the player. */
  function attempt(task) {
    setText(errorLine, "");
    return task().catch((error) => setText(errorLine, error.message));
  }

  /** @param {"statistics" | "forget"} type */
  async function load(type) {
    const { welcome, answer } = await ask(SOCKET_URL, identity, { type });
    if (answer.type !== "statistics") return;
    whose.replaceChildren("The games of ", el("bdi", {}, welcome.name));
    const panels = [
      ...(answer.races.played ? [racePanel(answer.races)] : []),
      ...answer.solo.map(summaryPanel),
    ];
    summaries.replaceChildren(...(panels.length ? panels : [nothingYet()]));
  }

  attempt(async () => {
    try {
      if (token) await adoptToken(token, () => attempt(() => load("statistics")));
    } finally {
      await load("statistics");
    }
  });
  const lead = el("div", { class: "lead" }, el("h1", {}, "Statistics"), whose);
  const games = link("games", { class: "button" }, "My games and replays");
  const headline = el("div", { class: "headline" }, lead, games);
  const record = playerDataPanel(attempt, () => load("forget"));
  return { element: el("main", { class: "stats" }, headline, errorLine, summaries, record) };
}

const nothingYet = () =>
  el(
    "section",
    { class: "panel centred" },
    el("h2", {}, "No games yet"),
    el("p", { class: "soft" }, "Finish a game, and your wins, streaks and best times show here."),
    link("solo", { class: "button primary" }, "Play solo"),
  );

/** @param {Summary} summary */
function summaryPanel({ rules, played, won, assisted_wins, recent, ...bests }) {
  const unaided = assisted_wins ? " (unassisted)" : "";
  /** @type {[string, string | number | null][]} */
  const pairs = [
    ["Played", played],
    [assisted_wins ? `Won (${assisted_wins} assisted)` : "Won", won],
    ["Win rate", played ? `${Math.round((100 * won) / played)}%` : null],
    ["Streak", bests.streak],
    ["Best streak", bests.best_streak],
    [`Best time${unaided}`, bests.best_time === null ? null : duration(bests.best_time)],
    [`Best score${unaided}`, bests.best_score],
  ];
  if (gameOf(rules).options.includes("scoring")) pairs.push(["Vegas total", bests.vegas_total]);
  return el(
    "section",
    { class: "panel summary" },
    el("h2", {}, fullName(rules)),
    figures(pairs.map(([name, value]) => [name, String(value ?? "–")])),
    el("h3", { class: "eyebrow" }, "Time played in recent games"),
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
const effort = (game) => `${duration(game.milliseconds)} · ${counted(game.moves, "move")}`;

/** @param {GameRecord[]} games */
function recentChart(games) {
  const longest = Math.max(1, ...games.map((game) => game.milliseconds));
  const bars = games.map((game) => ({
    className: outcomeOf(game),
    value: game.milliseconds,
    title: `${OUTCOMES[outcomeOf(game)]} · ${effort(game)}`,
  }));
  const summary = `${games.filter((game) => game.won).length} won of the last ${counted(games.length, "game")}.`;
  const legend = Object.entries(OUTCOMES).map(([className, name]) => ({ className, name }));
  const top = Math.ceil(longest / MINUTE) * MINUTE;
  return barChart({ summary, top, format: duration, ends: ["earlier", "latest"], legend }, bars);
}

/** @param {GameRecord} game */
function gameLine(game) {
  const outcome = outcomeOf(game);
  const dealLink =
    game.deal === null
      ? ""
      : link(
          dealPath(game.deal, game.rules),
          { class: "deal-link", title: "Play this deal again" },
          `#${game.deal}`,
        );
  return el(
    "li",
    {},
    el("strong", { class: outcome }, OUTCOMES[outcome]),
    el("span", {}, effort(game)),
    dealLink,
  );
}
