/** Sends the games that were left with commands waiting, whatever screen the player is on. */

/** @import { SavedGame } from "./saved-games.js" */
import { identity } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ask, Refusal } from "../net/ask.js";
import { isTemporary } from "../net/connection.js";
import { isOffline, reachability } from "../net/reachability.js";
import { hasCode } from "../rules/blank-room.js";
import { showLastingNotice } from "../ui/floating-notice.js";
import { SoloClient, UNHEARD } from "./client.js";
import { positionOf } from "./game.js";
import { isHeldHere } from "./hold.js";
import { dropSavedGame, savedGame, savedGames, watchSavedGames } from "./saved-games.js";

const RETRY_MS = 3000;

let isSending = false;

/**
 * A page that the system kills cannot let go of its game. One that is over is sent by the next page all the same.
 * @param {SavedGame | undefined} saved
 * @returns {saved is SavedGame}
 */
function isDue(saved) {
  if (!saved?.waiting.length) return false;
  const isLeftOver = saved.changedAt < performance.timeOrigin && !isHeldHere(saved);
  return !saved.holder || (isLeftOver && saved.game.room.result !== null);
}

/** In the order in which they were played, which a streak depends on. */
const dueGames = () =>
  savedGames()
    .filter(isDue)
    .sort((a, b) => a.waiting[0].at - b.waiting[0].at);

/** @param {SavedGame} saved */
const clientOf = (saved) => new SoloClient(SOCKET_URL, identity, saved, UNHEARD);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * It looks as a spectator, since to take the seat would throw out whoever is playing the game on another device.
 * @param {SavedGame} saved
 * @returns {Promise<string | undefined>} Undefined if there is no room to look at. It fails if a later look may find one.
 */
async function positionOnServer({ game }) {
  if (!hasCode(game.room)) return undefined;
  try {
    const { answer } = await ask(SOCKET_URL, identity, {
      type: "join",
      room: game.room.room,
      role: "spectator",
    });
    return answer.type === "snapshot" ? positionOf(answer) : undefined;
  } catch (error) {
    if (error instanceof Refusal && !isTemporary(error.told.code)) return undefined;
    throw error;
  }
}

/**
 * @param {SavedGame} due
 * @returns {Promise<boolean>} False if it is still to be sent.
 */
async function send(due) {
  const position = await positionOnServer(due).catch(() => null);
  if (position === null) return false;
  const saved = savedGame(due.id);
  // It may have been opened meanwhile.
  if (!isDue(saved) || saved.changedAt !== due.changedAt) return true;
  if (!position || saved.waiting.some((each) => each.position === position))
    return clientOf(saved).finishSending();
  const { room } = saved.game;
  if (position !== positionOf(room))
    showLastingNotice(t("offline-overtaken", { deal: numeral(room.deal ?? 0) }));
  dropSavedGame(saved.id);
  return true;
}

async function sendAll() {
  // First the screen that is on its way may take its own game.
  await pause(0);
  while (!isOffline() && dueGames().length) {
    for (const due of dueGames()) if (!isOffline() && !(await send(due))) await pause(RETRY_MS);
  }
}

function wake() {
  if (isSending) return;
  isSending = true;
  sendAll().finally(() => {
    isSending = false;
  });
}

export function sendSavedGames() {
  reachability.addEventListener("change", wake);
  watchSavedGames((id) => isDue(savedGame(id)) && wake());
  wake();
}

/** The server hears of it when it can. @param {SavedGame} saved */
export function giveUp(saved) {
  const client = clientOf(saved);
  client.play({ type: "resign" });
  client.leave();
}
