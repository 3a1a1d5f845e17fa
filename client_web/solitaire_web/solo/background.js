/** Sends the games that were left with commands waiting, the oldest first, whatever screen the player is on. */

/** @import { SavedGame } from "./saved-games.js" */
import { identity } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { isOffline, reachability } from "../net/reachability.js";
import { SoloClient, UNHEARD } from "./client.js";
import { savedGame, savedGameChanges, savedGames } from "./saved-games.js";

const RETRY_MS = 3000;
const LONGEST_WAIT_MS = 10_000;

let isSending = false;

/**
 * A page that the system kills cannot let go of its game. One that is over is sent by the next page all the same.
 * @param {SavedGame} saved
 */
const isDue = ({ waiting, holder, game, changedAt }) =>
  waiting.length > 0 && (!holder || (game.room.result !== null && changedAt < performance.timeOrigin));

/** @param {SavedGame} saved */
const clientOf = (saved) => new SoloClient(SOCKET_URL, identity, saved, UNHEARD);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** In the order in which they were played, which a streak depends on. */
const dueGames = () =>
  savedGames()
    .filter(isDue)
    .sort((a, b) => a.waiting[0].at - b.waiting[0].at);

async function sendAll() {
  if (isSending) return;
  isSending = true;
  // First the screen that is on its way may take its own game.
  await pause(0);
  while (!isOffline() && dueGames().length) {
    for (const { id } of dueGames()) {
      const saved = savedGame(id);
      if (saved && isDue(saved) && !isOffline() && !(await clientOf(saved).finishSending()))
        await pause(RETRY_MS);
    }
  }
  isSending = false;
}

export function sendSavedGames() {
  reachability.addEventListener("change", sendAll);
  savedGameChanges.addEventListener("change", (event) => {
    const saved = event instanceof CustomEvent && savedGame(event.detail);
    if (saved && isDue(saved)) sendAll();
  });
  sendAll();
}

/** For a screen that counts the player's games. It waits for those that are on their way, but not for long. */
export function finishedGamesSent() {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  return new Promise((resolve) => {
    const check = () => (isOffline() || !savedGames().some(({ game }) => game.room.result)) && resolve(null);
    for (const source of [savedGameChanges, reachability])
      source.addEventListener("change", check, { signal });
    signal.addEventListener("abort", resolve);
    check();
  });
}

/** The server hears of it when it can. @param {SavedGame} saved */
export function giveUp(saved) {
  const client = clientOf(saved);
  client.play({ type: "resign" });
  client.leave();
}
