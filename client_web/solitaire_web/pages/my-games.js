/** The player's finished games, each with its replay. */

/** @import { GameRecord, History } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { commaList, dateAndTimeOf, duration, facts } from "../i18n/format.js";
import { describeGame, ratingChange } from "../i18n/phrases.js";
import { isolated, t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { isKnown, modeOf } from "../room/modes/index.js";
import { finishedGamesSent } from "../solo/sent.js";
import { el, setText } from "../ui/element.js";
import { newErrorLine, showError } from "../ui/errors.js";
import { icon } from "../ui/icons.js";

/** As the protocol has it. */
const GAMES_ON_A_PAGE = 50;

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function myGamesScreen({ query }) {
  const count = el("p", {}, t("stats-loading"));
  const errorLine = newErrorLine();
  const lead = el("div", { class: "lead" }, el("h1", {}, t("games-title")), count);
  const element = el("main", { class: "stats my-games" }, lead, errorLine);
  const wanted = Math.floor(Number(query.get("page")));
  const page = Number.isSafeInteger(wanted) && wanted > 0 ? wanted : 1;
  const asking = finishedGamesSent().then(() => ask(SOCKET_URL, identity, { type: "history", page }));
  asking.then(
    ({ answer }) => {
      if (answer.type !== "history") return;
      setText(count, howMany(answer));
      element.append(answer.games.length || answer.pages > 1 ? listing(answer) : nothingYet());
    },
    (error) => {
      count.remove();
      showError(errorLine, error.message);
    },
  );
  return { element };
}

const nothingYet = () =>
  el(
    "section",
    { class: "panel centred" },
    el("p", { class: "soft" }, t("games-none")),
    link("", { class: "button primary" }, t("games-play")),
  );

/** Only the last page tells exactly. @param {History} history */
function howMany({ games, page, pages }) {
  const count = (pages - 1) * GAMES_ON_A_PAGE;
  return page < pages ? t("games-count-over", { count }) : t("games-count", { count: count + games.length });
}

/** @param {History} history */
function listing({ games, page, pages }) {
  /** @type {(to: number, label: string) => HTMLElement} */
  const turn = (to, label) =>
    to < 1 || to > pages ? el("span") : link(`games?page=${to}`, { class: "button" }, label);
  const pager = el(
    "nav",
    { "aria-label": t("pages") },
    turn(page - 1, t("games-newer")),
    el("span", { class: "note" }, t("page-of", { page, pages })),
    turn(page + 1, t("games-older")),
  );
  const list = el("ul", { class: "games" }, ...games.map(gameLine));
  return el("section", { class: "panel" }, list, pages > 1 ? pager : "");
}

/** @param {GameRecord} game */
function gameLine(game) {
  const { won, tied, assisted } = game;
  const className = tied || assisted ? "assisted" : "won";
  const kind = isKnown(game) ? describeGame(modeOf(game), game) : t("game-unknown");
  return el(
    "li",
    {},
    el(
      "strong",
      { class: won ? className : "lost" },
      won ? (tied ? t("outcome-tied") : t("outcome-won")) : t("outcome-lost"),
    ),
    el(
      "div",
      {},
      el("p", {}, against(game)),
      el(
        "p",
        { class: "note" },
        facts([dateAndTimeOf(game.finished_at), kind, !game.rules.no_clock && duration(game.milliseconds)]),
      ),
    ),
    link(
      `replay/${game.room}`,
      { class: "button", "aria-label": t("games-replay-of", { room: game.room }) },
      icon("play"),
      el("span", {}, t("games-replay")),
    ),
  );
}

/**
 * Whom the game was against, and what it did to the rating.
 * @param {GameRecord} game
 */
function against({ rivals, against_bots, assisted, offline, rating }) {
  if (!rivals.length)
    return facts([assisted ? t("games-solo-assisted") : t("mode-solo"), offline && t("offline-label")]);
  const names = commaList(rivals.map(isolated));
  return facts([
    against_bots ? t("games-against-bots", { names }) : t("games-against", { names }),
    rating && t("games-rating", { change: ratingChange(rating.points) }),
  ]);
}
