/** A match's rounds, each with a link to its replay, and the totals. */

/** @import { Match, Round, Snapshot } from "../../protocol.js" */
import { link } from "../../app/router.js";
import { numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { el } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {Snapshot} room
 * @param {Match} match
 */
export function scoreSheet(room, { wins, totals, winners, played, rounds }) {
  const names = totals.map((_, seat) =>
    el("th", { scope: "col", class: `seat-${seat}` }, el("bdi", {}, nameAt(room, seat))),
  );
  const firstNumber = played - rounds.length + 1;
  const sum = el("th", { scope: "row" }, wins ? t("match-wins") : t("match-points"));
  const table = el(
    "table",
    { "aria-label": t("match-sheet") },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, t("match-rounds")), ...names)),
    el("tbody", {}, ...rounds.map((round, index) => roundLine(round, firstNumber + index))),
    el("tfoot", {}, el("tr", {}, sum, ...cells(totals, winners ?? []))),
  );
  return el("div", { class: "score-sheet" }, table);
}

/**
 * @param {Round} round
 * @param {number} number
 */
function roundLine({ room, scores, winners }, number) {
  const label = t("match-replay", { round: number });
  const replay = link(`replay/${room}`, { "aria-label": label, title: label }, icon("play"), numeral(number));
  return el("tr", {}, el("th", { scope: "row" }, replay), ...cells(scores, winners));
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
