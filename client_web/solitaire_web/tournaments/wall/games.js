/** The wall's games: the closest at full size, and the others by their scores. */

/** @import { Tournament, TournamentGame } from "../../protocol.js" */
import { t } from "../../i18n/text.js";
import { el, replaceIfChanged, setText } from "../../ui/element.js";
import { LiveTable, RESULT_MS, scoreLines } from "../live-table.js";
import { isOutOfTime } from "../words.js";
import { turningPages } from "./pages.js";

const TILES = 8;
/** A game is shown for at least this long, and then until a closer one has been first for a while. */
const [LEAST_MS, OUTRANKED_MS] = [20_000, 6000];

/** @param {AbortSignal} leaving */
export function wallGames(leaving) {
  const quiet = el("p", { class: "wall-quiet" });
  const stage = el("div", { class: "wall-game" }, quiet);
  const [tiles, title] = [el("div", { class: "wall-tiles" }), el("h2")];
  /** @type {LiveTable | undefined} */
  let table;
  let [shownAt, closestAt] = [0, 0];
  /** The list may still hold it for a moment. */
  let ended = "";
  const pageStart = turningPages(TILES);

  /** @param {TournamentGame | undefined} closest */
  function feature(closest) {
    const now = Date.now();
    if (!closest || closest.room === table?.game.room) closestAt = now;
    const isOutranked = now >= shownAt + LEAST_MS && now >= closestAt + OUTRANKED_MS;
    if (table && (table.endedAt ? now < table.endedAt + RESULT_MS : !isOutranked)) return;
    table?.close();
    table = closest && new LiveTable(closest);
    shownAt = closestAt = now;
    if (table) stage.append(table.element);
  }

  leaving.addEventListener("abort", () => table?.close());
  return {
    stage,
    list: el("section", { class: "wall-games" }, title, tiles),
    /** Whether the last result is still being shown. */
    isShowing: () => Boolean(table),
    /** @type {(tournament: Tournament, now: number) => void} */
    tick(tournament, now) {
      if (table?.endedAt) ended = table.game.room;
      else if (table && tournament.phase === "finished") table.endedAt = Date.now();
      const games = tournament.games.filter(({ room }) => room !== ended);
      feature(games[0]);
      const others = games.filter(({ room }) => room !== table?.game.room);
      // In an order that does not follow the scores, so that the tiles keep still.
      others.sort((one, other) => one.room.localeCompare(other.room));
      const start = pageStart(others.length);
      replaceIfChanged(
        tiles,
        others
          .slice(start, start + TILES)
          .map((game) => el("div", { class: "game-tile" }, ...scoreLines(game))),
      );
      setText(title, t("tournament-running", { count: tournament.running }));
      quiet.hidden = Boolean(table);
      const isDealing = tournament.running || isOutOfTime(tournament, now);
      setText(quiet, isDealing ? "" : t("tournament-wall-quiet"));
    },
  };
}
