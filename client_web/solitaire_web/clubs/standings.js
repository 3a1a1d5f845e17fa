/** A club's members, by their wins since it began. */

/** @import { Club, ClubMember } from "../protocol.js" */
/** @import { ClubClient } from "../net/club-client.js" */
/** @import { Section } from "../pages/club.js" */
import { facts, numeral, sentences } from "../i18n/format.js";
import { isolated, t } from "../i18n/text.js";
import { el, setText } from "../ui/element.js";
import { longList } from "./long-list.js";
import { nameOf } from "./words.js";

const SHOWN_AT_FIRST = 10;

/**
 * @param {ClubClient} client
 * @returns {Section}
 */
export function standings(client) {
  const headings = [t("leaders-rank"), t("club-member"), t("stats-won"), t("stats-played")];
  const head = el("thead", {}, el("tr", {}, ...headings.map((words) => el("th", { scope: "col" }, words))));
  const [body, note] = [el("tbody"), el("p", { class: "note" })];
  const rows = longList(body, SHOWN_AT_FIRST);
  const title = el("h2", {}, t("club-standings"));
  return {
    element: el(
      "section",
      { class: "panel standings" },
      title,
      el("table", {}, head, body),
      rows.toggle,
      note,
    ),
    update(club) {
      const { members } = club;
      rows.show(
        members.map((member) => row(club, member, client.player)),
        (index) => members[index].here || members[index].player === client.player,
      );
      const hasNamesakes = members.some(({ namesake }) => namesake);
      setText(note, sentences([t("club-standings-note"), hasNamesakes && t("club-namesakes-note")]));
    },
  };
}

/**
 * @param {Club} club
 * @param {ClubMember} member
 * @param {string} player
 */
function row({ members, founder }, member, player) {
  const { won, played, matches_won, head_start, here } = member;
  const place = 1 + members.findIndex((each) => each.won === won && each.played === played);
  const name = nameOf(member);
  const isOwn = member.player === player;
  const details = facts([
    here && !isOwn && t("club-member-here"),
    member.player === founder && t("club-founder"),
    matches_won && t("club-matches-won", { count: matches_won }),
    head_start && t("club-head-start", { count: head_start }),
  ]);
  const who = el(
    "td",
    {},
    el("span", { class: here ? "present" : "" }, isOwn ? t("leaders-you", { name }) : isolated(name)),
    el("small", {}, details),
  );
  const [rank, ...counts] = [place, won, played].map((figure) => el("td", {}, numeral(figure)));
  return el("tr", { class: isOwn ? "mine" : "" }, rank, who, ...counts);
}
