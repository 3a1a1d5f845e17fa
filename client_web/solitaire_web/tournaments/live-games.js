/** The games in progress. One is watched in place, so that a player who is waiting is still taken to their own. */

/** @import { TournamentGame } from "../protocol.js" */
/** @import { Section } from "../pages/tournament.js" */
import { t } from "../i18n/text.js";
import { button, el, replaceIfChanged, setText } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { LiveTable, RESULT_MS, scoreLines } from "./live-table.js";

/**
 * @param {AbortSignal} leaving
 * @returns {Section}
 */
export function liveGames(leaving) {
  const [list, note] = [el("div", { class: "live-games" }), el("p", { class: "note" })];
  const stop = button(t("tournament-stop-watching"), () => watch());
  const stage = el("div", { class: "next", hidden: "" }, stop);
  const element = el("section", { class: "panel" }, el("h2", {}, t("tournament-live")), stage, list, note);
  /** @type {LiveTable | undefined} */
  let table;
  /** @type {Map<string, {element: HTMLElement, lines: HTMLElement}>} By room, as they lie. None moves under a finger. */
  const tiles = new Map();

  /** @param {TournamentGame} [game] */
  function watch(game) {
    table?.close();
    table = game && new LiveTable(game);
    stage.hidden = !table;
    if (!table) return;
    stage.prepend(table.element);
    stage.scrollIntoView({ block: "nearest" });
  }

  /** @param {TournamentGame} game */
  function tile(game) {
    const lines = el("span");
    const words = el("small", {}, icon("eye"), t("tournament-watch"));
    const element = el("button", { type: "button", class: "game-tile" }, lines, words);
    element.addEventListener("click", () => watch(game));
    list.append(element);
    return { element, lines };
  }

  leaving.addEventListener("abort", () => table?.close());
  return {
    element,
    update({ games, running }) {
      for (const [room, { element }] of tiles)
        if (!games.some((game) => game.room === room) && tiles.delete(room)) element.remove();
      for (const game of games) {
        const shown = tiles.get(game.room) ?? tile(game);
        tiles.set(game.room, shown);
        replaceIfChanged(shown.lines, scoreLines(game));
      }
      setText(
        note,
        running > games.length ? t("tournament-more-games", { count: running - games.length }) : "",
      );
    },
    tick({ phase }) {
      if (table && (phase === "finished" || Date.now() >= (table.endedAt ?? Infinity) + RESULT_MS)) watch();
      element.hidden = !tiles.size && !table;
    },
  };
}
