/** The player's finished games, each with its replay. */

import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { counted, describeGame, duration, moment } from "../i18n/phrases.js";
/** @import { GameRecord } from "../protocol.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { Screen } from "../app/router.js" */
import { ask } from "../net/ask.js";
import { el, setText } from "../ui/element.js";
import { icon } from "../ui/icons.js";

const GAMES_ON_A_PAGE = 20;

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function myGamesScreen({ query }) {
  const count = el("p", {}, "Looking up your games…");
  const errorLine = el("p", { class: "error", role: "alert" });
  const lead = el("div", { class: "lead" }, el("h1", {}, "My games"), count);
  const element = el("main", { class: "stats my-games" }, lead, errorLine);
  ask(SOCKET_URL, identity, { type: "history" }).then(
    ({ answer }) => {
      if (answer.type !== "history") return;
      setText(count, counted(answer.games.length, "finished game"));
      element.append(answer.games.length ? listing(answer.games, Number(query.get("page"))) : nothingYet());
    },
    (error) => {
      count.remove();
      setText(errorLine, error.message);
    },
  );
  return { element };
}

const nothingYet = () =>
  el(
    "section",
    { class: "panel centred" },
    el("p", { class: "soft" }, "Each game that you finish shows here, with its replay."),
    link("", { class: "button primary" }, "Play a game"),
  );

/**
 * @param {GameRecord[]} games
 * @param {number} wanted
 */
function listing(games, wanted) {
  const pages = Math.ceil(games.length / GAMES_ON_A_PAGE);
  const page = Math.max(1, Math.min(pages, Math.floor(wanted) || 1));
  /** @type {(to: number, label: string) => HTMLElement} */
  const turn = (to, label) =>
    to < 1 || to > pages ? el("span") : link(`games?page=${to}`, { class: "button" }, label);
  const pager = el(
    "nav",
    { "aria-label": "Pages" },
    turn(page - 1, "Newer"),
    el("span", { class: "note" }, `Page ${page} of ${pages}`),
    turn(page + 1, "Older"),
  );
  const shown = games.slice((page - 1) * GAMES_ON_A_PAGE, page * GAMES_ON_A_PAGE);
  const list = el("ul", { class: "games" }, ...shown.map(gameLine));
  return el("section", { class: "panel" }, list, pages > 1 ? pager : "");
}

/** @param {GameRecord} game */
function gameLine(game) {
  const { won, tied, assisted, rivals, rating } = game;
  const className = tied || assisted ? "assisted" : "won";
  const who = rivals.length ? ["Against ", el("bdi", {}, rivals.join(", "))] : ["Solo"];
  const remarks = [game.against_bots && "bot", assisted && "assisted"].filter(Boolean);
  const facts = [moment(game.finished_at), describeGame(game), duration(game.milliseconds)];
  const change = rating ? ` · rating ${rating.points < 0 ? "−" : "+"}${Math.abs(rating.points)}` : "";
  return el(
    "li",
    {},
    el("strong", { class: won ? className : "lost" }, won ? (tied ? "Tied" : "Won") : "Lost"),
    el(
      "div",
      {},
      el("p", {}, ...who, ...remarks.map((remark) => ` (${remark})`), change),
      el("p", { class: "note" }, facts.join(" · ")),
    ),
    link(
      `replay/${game.room}`,
      { class: "button", "aria-label": `Replay of game ${game.room}` },
      icon("play"),
      el("span", {}, "Replay"),
    ),
  );
}
