/** A tournament's finished games, with their replays. */

/** @import { TournamentResult } from "../protocol.js" */
/** @import { TournamentClient } from "../net/tournament-client.js" */
/** @import { Section } from "../pages/tournament.js" */
import { replayLink } from "../clubs/recent.js";
import { facts, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { button, el, replaceIfChanged, setText } from "../ui/element.js";
import { plainName } from "./words.js";

/** In a large field there is a result every moment, and the list need not keep up. */
const REFRESH_MS = 3000;

/**
 * @param {TournamentClient} client
 * @returns {Section}
 */
export function finishedGames(client) {
  const list = resultList(client, null);
  const element = el("section", { class: "panel" }, el("h2", {}, t("tournament-results")), list.element);
  let [shown, askedAt] = [0, 0];
  return {
    element,
    async tick({ played }) {
      element.hidden = !played;
      if (played === shown || Date.now() < askedAt + REFRESH_MS) return;
      askedAt = Date.now();
      if (await list.refresh()) shown = played;
    },
  };
}

/**
 * @param {TournamentClient} client
 * @param {string | null} player Whose games, if not everyone's.
 */
export function resultList(client, player) {
  const [list, place, note] = [el("ul", { class: "club-list" }), el("span"), el("p", { class: "note" })];
  const [later, earlier] = [
    button(t("tournament-later"), () => turn(-1)),
    button(t("tournament-earlier"), () => turn(1)),
  ];
  const pager = el("div", { class: "pager", hidden: "" }, later, place, earlier);
  let page = 1;

  /** @param {number} by */
  function turn(by) {
    page = Math.max(1, page + by);
    refresh();
  }

  /** @returns {Promise<boolean>} Whether the server answered. */
  async function refresh() {
    const answer = await client
      .ask({ type: "tournament_results", code: client.wanted.code, player, page })
      .catch((error) => setText(note, error.message));
    if (answer?.type !== "tournament_results") return false;
    page = answer.page;
    replaceIfChanged(list, answer.games.map(resultLine));
    setText(note, answer.games.length ? "" : t("tournament-no-results"));
    setText(place, t("page-of", { page, pages: answer.pages }));
    pager.hidden = answer.pages === 1;
    later.disabled = page === 1;
    earlier.disabled = page === answer.pages;
    return true;
  }

  return { element: el("div", { class: "next recent" }, list, pager, note), refresh };
}

/** @param {TournamentResult} game */
function resultLine({ room, seats, scores, winners, dealt }) {
  const names = seats.map(plainName);
  const each = names.map((name, seat) => t("club-score", { name, score: numeral(scores[seat]) }));
  // The replay would show the name of a player who has been removed, perhaps for it.
  const hasReplay = dealt && seats.every(({ name }) => name);
  const who = winners.length > 1 ? t("tournament-shared") : t("tournament-won", { name: names[winners[0]] });
  const how = dealt ? facts(each) : t("tournament-absent", { name: names[1 - winners[0]] });
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, who), el("p", {}, how)),
    hasReplay ? replayLink(room) : "",
  );
}
