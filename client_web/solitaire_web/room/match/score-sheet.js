/** The score sheet: a match's rounds, each with a link to its replay, the parts of the last score, and the totals. */

/** @import { Match, Result, Round, Snapshot } from "../../protocol.js" */
import { link } from "../../app/router.js";
import { numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { raceOf } from "../../rules/races.js";
import { el } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {Snapshot} room
 * @param {Match} match
 */
export function scoreSheet(room, { wins, totals, winners, played, rounds }) {
  const firstNumber = played - rounds.length + 1;
  const lines = rounds.flatMap((round, index) => [
    ...(round.room === room.room ? partLines(room, round.scores) : []),
    roundLine(round, firstNumber + index),
  ]);
  return sheet(
    room,
    t("match-rounds"),
    lines,
    line(wins ? t("match-wins") : t("match-points"), totals, winners ?? []),
  );
}

/**
 * For a single game whose score has parts.
 * @param {Snapshot} room
 * @param {Result} result
 */
export const gameSheet = (room, { winners }) =>
  sheet(room, t("sheet-player"), partLines(room, room.scores), line(t("match-points"), room.scores, winners));

/**
 * @param {Snapshot} room
 * @param {string} title The first column's.
 * @param {HTMLElement[]} lines
 * @param {HTMLElement} sum
 */
function sheet(room, title, lines, sum) {
  const names = room.seats.map((_, seat) =>
    el("th", { scope: "col", class: `seat-${seat}` }, el("bdi", {}, nameAt(room, seat))),
  );
  const table = el(
    "table",
    { "aria-label": t("match-sheet") },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, title), ...names)),
    el("tbody", {}, ...lines),
    el("tfoot", {}, sum),
  );
  return el("div", { class: "score-sheet", "data-seats": String(names.length) }, table);
}

/**
 * How this room's scores came about, if there is more to them than a count.
 * @param {Snapshot} room
 * @param {number[]} counted The scores as they stand on the sheet.
 */
function partLines(room, counted) {
  const parts = raceOf(room.rules).scoreParts?.(room);
  if (!parts) return [];
  const forfeited = counted.map((score, seat) => score - room.scores[seat]);
  if (room.handicap.length) parts.push([t("sheet-head-start"), room.handicap]);
  if (forfeited.some(Boolean)) parts.push([t("sheet-forfeited"), forfeited]);
  return parts.map(([title, points]) => Object.assign(line(title, points, []), { className: "part" }));
}

/** @type {(title: string | Node, scores: number[], winners: number[]) => HTMLElement} */
const line = (title, scores, winners) =>
  el("tr", {}, el("th", { scope: "row" }, title), ...cells(scores, winners));

/**
 * @param {Round} round
 * @param {number} number
 */
function roundLine({ room, scores, winners }, number) {
  const label = t("match-replay", { round: number });
  const replay = link(`replay/${room}`, { "aria-label": label, title: label }, icon("play"), numeral(number));
  return line(replay, scores, winners);
}

/**
 * @param {number[]} scores
 * @param {number[]} winners
 */
const cells = (scores, winners) =>
  scores.map((score, seat) => {
    if (!winners.includes(seat)) return el("td", {}, numeral(score));
    const won = el(
      "span",
      { class: "visually-hidden" },
      winners.length > 1 ? t("replay-tied") : t("replay-won"),
    );
    return el("td", {}, el("mark", {}, numeral(score)), " ", won);
  });
