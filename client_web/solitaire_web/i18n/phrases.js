/** Descriptions of players and games that several screens share. */

/** @import { Goal, Options, SavedRules, Seat, Snapshot } from "../protocol.js" */
/** @import { Mode } from "../room/modes/index.js" */
import { hasChosenShift, shortName } from "../rules/games.js";
import { commaList, dayInWords, facts, numeral } from "./format.js";
import { t } from "./text.js";

/**
 * @param {Snapshot} room
 * @param {number} seat
 */
export const nameAt = (room, seat) => room.seats[seat]?.name ?? t("free-seat");

/**
 * What anyone should know of a player besides their name: that it is a bot, or their rating.
 * @param {Seat | null} player
 */
export function labelOf(player) {
  if (player?.bot || player?.program) return t("label-bot");
  return player?.rating == null ? "" : numeral(player.rating);
}

/** @param {{rating: number, provisional: boolean}} standing */
export const ratingInWords = ({ rating, provisional }) =>
  provisional ? t("rating-provisional", { rating: numeral(rating) }) : numeral(rating);

/** @param {number} points */
export const ratingChange = (points) =>
  points < 0 ? t("rating-loss", { points: -points }) : t("rating-gain", { points });

/**
 * Such as `Deal #5`. Nothing, if the cards came from secret seeds.
 * @param {Mode} mode
 * @param {Partial<Pick<Snapshot, "deal" | "daily">>} game
 */
export function nameCards(mode, { deal, daily }) {
  if (daily) return t("daily-deal-of", { day: dayInWords(daily) });
  return deal ? mode.nameDeal(numeral(deal)) : "";
}

/**
 * Such as `Draw 1 · Deal #5`.
 * @param {Mode} mode
 * @param {Pick<Snapshot, "rules"> & Partial<Pick<Snapshot, "deal" | "daily">>} game
 */
export const describeGame = (mode, game) => facts([shortName(game.rules), nameCards(mode, game)]);

/**
 * Such as `Rated race · Draw 1`.
 * @param {Mode} mode
 * @param {Pick<Snapshot, "rules" | "rated" | "seats"> & Partial<Pick<Snapshot, "deal">>} room
 */
export const describeRoom = (mode, room) => facts([mode.title(room), describeGame(mode, room)]);

/** Such as `First to 3 wins`. Nothing for a single game. @param {Goal | null | undefined} goal */
export function describeGoal(goal) {
  if (goal?.wins) return t("rules-match-wins", { count: goal.wins });
  return goal?.points ? t("rules-match-points", { count: goal.points }) : "";
}

/** Nothing, if there are none. @param {Options} rules */
export const describeHouseRules = (rules) =>
  facts([hasChosenShift(rules) && t("rules-shift"), rules.no_clock && t("rules-no-clock")]);

/** Such as `Head start: Bo 7.` Nothing, if nobody has one. @param {Snapshot} room */
export function describeHeadStarts(room) {
  const each = room.handicap.flatMap((points, seat) =>
    points ? t("head-start-of", { name: nameAt(room, seat), count: points }) : [],
  );
  return each.length ? t("head-starts", { list: commaList(each), count: each.length }) : "";
}

/**
 * Such as `Race of 3 · Draw 3 · With the shift · First to 3 wins`.
 * @param {Omit<SavedRules, "match"> & Goal} setup
 */
export function describeSetup({ mode, rules = {}, seats, wins, points }) {
  const race = seats && seats > 2 ? t("mode-race-of", { count: seats }) : t("mode-race");
  return facts([
    mode === "turns" ? t("mode-turns") : race,
    shortName(rules),
    describeHouseRules(rules),
    describeGoal({ wins, points }),
  ]);
}

/** @param {Options} rules */
export function describeRules({ scoring, timed, passes, take_back }) {
  const scorings = {
    standard: timed ? t("rules-timed") : t("rules-standard"),
    vegas: t("rules-vegas"),
    none: t("rules-no-score"),
  };
  return facts([
    scorings[scoring ?? "standard"],
    passes && t("rules-passes", { count: passes }),
    !take_back && t("rules-no-take-back"),
  ]);
}

/**
 * For the summary of a chart.
 * @param {string[]} names
 * @param {number[]} scores
 */
export const describeStandings = (names, scores) =>
  commaList(names.map((name, seat) => t("chart-standing", { name, score: numeral(scores[seat]) })));
