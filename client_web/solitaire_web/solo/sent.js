/** Waiting until finished games have reached the server, for whatever depends on their being counted. */

import { isOffline, reachability } from "../net/reachability.js";
import { savedGames, watchSavedGames } from "./saved-games.js";

/** Whether a game that ended before an instant has yet to be counted. @param {number} before */
export const isAnyUnsent = (before) =>
  savedGames().some(
    ({ game, waiting }) => game.room.result && waiting.length && waiting.every(({ at }) => at < before),
  );

/** @param {number} patience The most milliseconds to wait. */
export function finishedGamesSent(patience = 10_000, before = Infinity) {
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, AbortSignal.timeout(patience)]);
  const check = () => (isOffline() || !isAnyUnsent(before)) && done.abort();
  return new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    watchSavedGames(check, signal);
    reachability.addEventListener("change", check, { signal });
    check();
  });
}
