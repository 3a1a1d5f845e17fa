/** One player's part of a race's review. Every line of it can be shown on the table. */

/** @import { Contest, OpenPlay, Replay, Review } from "../protocol.js" */
/** @import { Moment } from "./panel.js" */
import { duration, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ANY_FOUNDATION } from "../rules/predict.js";
import { stepChart } from "../ui/chart.js";
import { el } from "../ui/element.js";
import { figures } from "../ui/fields.js";
import { describeContest, describePlay } from "./words.js";

/** The server lists no more than this. */
const MOST_LISTED = 120;

/**
 * @param {Replay} replay
 * @param {Review} review
 * @param {number} seat
 * @param {(moment: Moment) => void} show
 */
export function seatReview(replay, review, seat, show) {
  const { moments, foundation_plays, drawn_past, per_minute, pace, missed } = review.seats[seat];
  const contests = review.contests.filter(({ winner, loser }) => [winner, loser].includes(seat));
  const won = contests.filter(({ winner }) => winner === seat).length;

  /** @type {(moment: Moment, label?: string) => HTMLElement} */
  function line(moment, label) {
    const time = replay.rules.no_clock ? "" : duration(replay.steps[moment.step - 1]?.elapsed ?? 0);
    const words = el("span", {}, moment.words, " ", label ? el("small", { class: "badge" }, label) : "");
    const press = el("button", { type: "button", title: t("race-review-show") }, el("time", {}, time), words);
    press.addEventListener("click", () => show(moment));
    return el("li", {}, press);
  }
  const ofPlay = (/** @type {OpenPlay} */ play) => ({ ...play, seat, words: describePlay(replay, play) });
  /** @param {Contest} contest */
  function ofContest(contest) {
    const [{ from, cards }] = replay.steps[contest.step].transfers;
    const own = seat === contest.winner ? { ...contest, from, card: cards[0] } : contest;
    return { ...own, seat, to: ANY_FOUNDATION, words: describeContest(replay, contest, seat) };
  }
  const labelled = (/** @type {OpenPlay} */ play) =>
    line(ofPlay(play), play.missed ? t("race-review-missed-label") : "");

  return [
    el("h3", { class: "eyebrow" }, t("race-review-moments")),
    moments.length
      ? el("ol", { class: "moments" }, ...moments.map((play) => line(ofPlay(play))))
      : el("p", {}, t("race-review-faultless")),
    figures([
      [t("race-review-per-minute"), replay.rules.no_clock ? t("no-figure") : numeral(Math.round(per_minute))],
      [t("race-review-contests-won"), t("so-many-of", { count: won, total: contests.length })],
      [t("race-review-missed"), numeral(missed)],
    ]),
    ...(replay.rules.no_clock || pace.length < 2 ? [] : paceChart(replay, seat, pace)),
    list(
      t("race-review-contests", { count: contests.length }),
      contests.map((contest) => line(ofContest(contest))),
    ),
    list(
      t("race-review-foundation-plays", { count: foundation_plays.length }),
      foundation_plays.map(labelled),
    ),
    list(
      t("race-review-drawn-past", { count: drawn_past.length }),
      drawn_past.map((play) => line(ofPlay(play))),
    ),
    el(
      "p",
      { class: "note" },
      replay.rules.no_clock ? t("race-review-method-untimed") : t("race-review-method"),
    ),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} lines
 */
function list(title, lines) {
  if (!lines.length) return el("p", { class: "soft none" }, title);
  const isCut = lines.length === MOST_LISTED;
  const cut = isCut ? el("p", { class: "note" }, t("race-review-listed", { count: MOST_LISTED })) : "";
  return el("details", {}, el("summary", {}, title), el("ul", {}, ...lines), cut);
}

/**
 * @param {Replay} replay
 * @param {number} seat
 * @param {number[]} pace
 */
function paceChart(replay, seat, pace) {
  const [lowest, highest] = [Math.min(...pace), Math.max(...pace)].map(Math.round);
  const chart = stepChart(
    {
      summary: t("race-review-pace-summary", { lowest, highest }),
      top: Math.ceil((highest + 1) / 20) * 20,
      format: numeral,
      ends: [duration(0), duration(replay.milliseconds)],
      legend: [],
    },
    pace.length,
    [{ className: `seat-${seat}`, points: pace.map((rate, part) => [part, rate]) }],
  );
  return [el("h3", { class: "eyebrow" }, t("race-review-pace")), chart];
}
