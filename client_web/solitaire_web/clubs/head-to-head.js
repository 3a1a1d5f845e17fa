/** How any two members of a club have done against each other. */

/** @import { Club, ClubMember, HeadToHead } from "../protocol.js" */
/** @import { ClubClient } from "../net/club-client.js" */
/** @import { Section } from "../pages/club.js" */
import { dateOf, numeral } from "../i18n/format.js";
import { isolated, t } from "../i18n/text.js";
import { lineChart } from "../ui/chart.js";
import { el, field, replaceIfChanged, setText } from "../ui/element.js";
import { figures } from "../ui/fields.js";
import { byName, nameOf } from "./words.js";

/** @type {Record<string, number>} What each outcome does to the lead. */
const STEPS = { won: 1, lost: -1 };

/**
 * @param {ClubClient} client
 * @returns {Section}
 */
export function headToHead(client) {
  const selects = [el("select"), el("select")];
  const record = el("div", { class: "next" });
  const verdict = el("p", { class: "note", role: "status" });
  const element = el(
    "section",
    { class: "panel head-to-head" },
    el("h2", {}, t("club-compare")),
    el("div", { class: "row" }, field(t("club-member"), selects[0]), field(t("club-rival"), selects[1])),
    record,
    verdict,
  );
  /** @type {string[]} The two who are compared. */
  let pair = [];
  let isChosen = false;
  /** What the latest question was about. The record changes only with it. */
  let asked = "";

  selects.forEach((select, side) => {
    select.addEventListener("change", () => {
      pair = pair.includes(select.value) ? pair.toReversed() : pair.with(side, select.value);
      isChosen = true;
      if (client.club) update(client.club);
    });
  });

  /** @param {Club} club */
  function update(club) {
    element.hidden = club.members.length < 2;
    if (element.hidden) return;
    const find = (/** @type {string} */ id) => club.members.filter(({ player }) => player === id);
    if (!isChosen || pair.flatMap(find).length < 2) pair = usualPair(club, client.player);
    const members = club.members.toSorted(byName);
    selects.forEach((select, side) => {
      replaceIfChanged(
        select,
        members.map((member) => new Option(nameOf(member), member.player)),
      );
      select.value = pair[side];
    });
    compare(club.code, pair.flatMap(find));
  }

  /**
   * @param {string} code
   * @param {ClubMember[]} members
   */
  async function compare(code, members) {
    const names = members.map(nameOf);
    const question = JSON.stringify([pair, names, members.map(({ played }) => played)]);
    if (question === asked) return;
    asked = question;
    try {
      const answer = await client.ask({ type: "head_to_head", code, player: pair[0], rival: pair[1] });
      if (asked !== question || answer.type !== "head_to_head") return;
      const summary = describeLead(answer, names);
      record.replaceChildren(tally(answer, names), leadChart(answer, names, summary));
      setText(verdict, summary);
    } catch (error) {
      if (asked !== question) return;
      asked = "";
      record.replaceChildren();
      setText(verdict, /** @type {Error} */ (error).message);
    }
  }

  return { element, update };
}

/**
 * The player and their latest rival; or failing those, whoever played last, or leads the standings.
 * @param {Club} club
 * @param {string} player
 */
function usualPair({ members, recent }, player) {
  const ids = members.map((member) => member.player);
  const tables = recent.map(({ seats }) => seats.map((person) => person.player ?? ""));
  const own = tables.filter((table) => table.includes(player));
  const candidates = new Set([player, ...own.flat(), ...tables.flat(), ...ids]);
  return [...candidates].filter((id) => ids.includes(id)).slice(0, 2);
}

/**
 * @param {HeadToHead} record
 * @param {string[]} names
 */
function describeLead({ won, lost, tied }, names) {
  const count = won + lost + tied;
  if (won === lost) return count ? t("club-compare-level", { count }) : t("club-compare-never");
  return t("club-compare-lead", { name: names[won > lost ? 0 : 1], lead: Math.abs(won - lost), count });
}

/**
 * @param {HeadToHead} record
 * @param {string[]} names
 */
function tally({ won, lost, tied }, names) {
  const element = figures([
    [isolated(names[0]), numeral(won)],
    [t("outcome-tied"), numeral(tied)],
    [isolated(names[1]), numeral(lost)],
  ]);
  element.firstElementChild?.classList.add("seat-0");
  element.lastElementChild?.classList.add("seat-1");
  return element;
}

/**
 * The first member's lead after each game. The earliest games of a long rivalry count, but are not drawn.
 * @param {HeadToHead} record
 * @param {string[]} names
 * @param {string} summary
 */
function leadChart({ won, lost, meetings }, names, summary) {
  const leads = [won - lost];
  for (const { outcome } of meetings.toReversed()) leads.unshift(leads[0] - (STEPS[outcome] ?? 0));
  const top = Math.max(2, ...leads.map(Math.abs));
  const [first, last] = [meetings[0], meetings.at(-1)].map((meeting) => (meeting ? dateOf(meeting.at) : ""));
  const format = (/** @type {number} */ lead) =>
    lead ? t("rating-gain", { points: Math.abs(lead) }) : numeral(0);
  const chart = lineChart(
    { summary, top, bottom: -top, format, ends: [first, last], legend: [] },
    won < lost ? "seat-1" : "seat-0",
    leads,
  );
  const sides = names.map((name) => el("span", {}, t("club-compare-ahead", { name })));
  chart.append(el("div", { class: "sides", "aria-hidden": "true" }, ...sides));
  return chart;
}
