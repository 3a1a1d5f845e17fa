/** A club's latest results, with their replays. */

/** @import { ClubResult } from "../protocol.js" */
/** @import { Section } from "../pages/club.js" */
import { link } from "../app/router.js";
import { dateAndTimeOf, facts, numeral } from "../i18n/format.js";
import { describeSetup } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { isKnown } from "../room/modes/index.js";
import { el } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { longList } from "./long-list.js";
import { nameOf, namesOf } from "./words.js";

const SHOWN_AT_FIRST = 5;

/** @returns {Section} */
export function recentGames() {
  const list = el("ul", { class: "club-list" });
  const lines = longList(list, SHOWN_AT_FIRST);
  const element = el(
    "section",
    { class: "panel recent" },
    el("h2", {}, t("club-recent")),
    list,
    lines.toggle,
  );
  return {
    element,
    update({ recent }) {
      element.hidden = !recent.length;
      lines.show(recent.map(resultLine));
    },
  };
}

/** @param {ClubResult} game */
function resultLine(game) {
  const { room, mode, rules, seats, scores, handicap, match } = game;
  const each = seats.map((person, seat) => {
    const figures = { name: nameOf(person), score: numeral(scores[seat]), start: handicap[seat] ?? 0 };
    return figures.start ? t("club-score-from", figures) : t("club-score", figures);
  });
  const about = facts([
    // The winner may then have the lower score.
    ["resigned", "abandoned"].includes(game.reason) && t("club-given-up"),
    dateAndTimeOf(game.finished_at),
    isKnown(game) ? describeSetup({ mode, rules }) : t("game-unknown"),
    match && t("club-round", { count: match.played }),
  ]);
  const words = [
    el("strong", {}, headline(game)),
    el("p", {}, facts(each)),
    el("p", { class: "note" }, about),
  ];
  return el("li", {}, el("div", {}, ...words), game.has_replay ? replayLink(room) : "");
}

/** @param {string} room */
export const replayLink = (room) =>
  link(
    `replay/${room}`,
    { class: "button", "aria-label": t("games-replay-of", { room }) },
    icon("play"),
    el("span", {}, t("games-replay")),
  );

/** @param {ClubResult} game */
function headline({ seats, winners, match }) {
  const namesAt = (/** @type {number[]} */ some) => namesOf(some.map((seat) => seats[seat]));
  if (match?.winners?.length) return t("club-won-match", namesAt(match.winners));
  return winners.length ? t("club-won", namesAt(winners)) : t("club-no-winner");
}
