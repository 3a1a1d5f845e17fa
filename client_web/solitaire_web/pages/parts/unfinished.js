/** The player's unfinished games. Another tab or device may change them at any time. */

/** @import { Statistics, Unfinished } from "../../protocol.js" */
/** @import { GameName } from "../../rules/games.js" */
/** @import { SavedGame } from "../../solo/saved-games.js" */
import { identity } from "../../app/identity.js";
import { SOCKET_URL } from "../../app/router.js";
import { ask } from "../../net/ask.js";
import { isOffline, reachability } from "../../net/reachability.js";
import { isKnown, modeOf } from "../../room/modes/index.js";
import {
  pruneSavedGames,
  savedGame,
  savedGamePath,
  savedGames,
  watchSavedGames,
} from "../../solo/saved-games.js";

/** With what this browser keeps of it, if that is not behind the server's. @typedef {Unfinished & {saved?: SavedGame}} Resumable */

/** Solo waits no longer than this for the server's list. */
const PATIENCE_MS = 3000;

/**
 * An untouched deal is nothing to lose, and comes last. In a shared game others may be waiting, and on one's own
 * turn they are.
 * @param {Unfinished} game
 */
const urgency = (game) =>
  4 * Number(game.own_turn ?? false) + 2 * Math.sign(game.moves) + Number(modeOf(game).isShared);

/**
 * The most urgent first, and else in the server's order, which is the latest first.
 * @template {Unfinished} Game
 * @param {Game[]} games
 */
export const byUrgency = (games) => games.filter(isKnown).sort((a, b) => urgency(b) - urgency(a));

/** A game that has no room yet is known only to this browser. @param {Resumable} game */
export const pathOf = ({ room, saved }) => (room ? `r/${room}` : savedGamePath(saved?.id));

/**
 * @param {SavedGame} saved
 * @returns {Resumable}
 */
function resumable(saved) {
  const { room, mode, rules, deal, daily, moves } = saved.game.room;
  return { room, mode, rules, deal, daily, moves, changed_at: saved.changedAt, own_turn: null, saved };
}

/** @param {SavedGame[]} saved */
const resumables = (saved) => saved.filter(({ game }) => !game.room.result).map(resumable);

const keptGames = () => byUrgency(resumables(savedGames()));

/**
 * The server's list, but for the games that have gone on in this browser. Copies of games that are over are dropped.
 * @param {Unfinished[]} listed
 * @param {number} askedAt
 */
function withSaved(listed, askedAt) {
  const codes = new Set(listed.map(({ room }) => room));
  pruneSavedGames(({ changedAt, game }) => changedAt < askedAt && !codes.has(game.room.room));
  const kept = savedGames();
  const others = listed.flatMap((each) => {
    const saved = kept.find(({ game }) => game.room.room === each.room);
    if (saved?.waiting.length) return [];
    return { ...each, saved: saved?.game.room.moves === each.moves ? saved : undefined };
  });
  return byUrgency([...resumables(kept.filter(({ waiting }) => waiting.length)), ...others]);
}

/**
 * The games as they are now. A failure's message is for the player.
 * @param {(statistics: Statistics) => void} [answered] Given all that came with them.
 */
async function unfinishedGames(answered) {
  if (!identity.exists) return keptGames();
  const askedAt = Date.now();
  const { answer } = await ask(SOCKET_URL, identity, { type: "statistics" });
  if (answer.type !== "statistics") return [];
  answered?.(answer);
  return withSaved(answer.unfinished, askedAt);
}

/**
 * The games as they are now, or as this browser knows them if the server does not say so soon.
 * @returns {Promise<Resumable[]>}
 */
export async function gamesAtHand() {
  if (isOffline()) return keptGames();
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([unfinishedGames().catch(() => null), tooLate])) ?? keptGames();
}

/**
 * Lists the games for showing, and again if they have changed when the player comes back to the tab.
 * @param {(games: Resumable[], statistics?: Statistics) => void} listed
 * @param {AbortSignal} signal
 * @param {(statistics: Statistics) => void} [answered]
 */
export function followUnfinished(listed, signal, answered) {
  let shown = "";
  const withMoves = new Set(savedGames().flatMap(({ id, waiting }) => (waiting.length ? id : [])));
  /** @type {typeof listed} */
  function list(games, known) {
    const news = JSON.stringify([games.map(({ saved, ...game }) => game), known?.sequels, known?.tournament]);
    if (news === shown) return;
    shown = news;
    listed(games, known);
  }
  async function refresh() {
    /** @type {Statistics | undefined} */
    let known;
    const listKept = () => shown || list(keptGames());
    const patience = setTimeout(listKept, isOffline() ? 0 : PATIENCE_MS);
    const games = await unfinishedGames((statistics) => {
      known = statistics;
      answered?.(statistics);
    }).catch(() => null);
    clearTimeout(patience);
    if (games) list(games, known);
    else listKept();
  }
  let asking = refresh();
  let isQueued = false;
  /** One question at a time, however often the connection comes and goes. */
  function askAgain() {
    if (isQueued) return;
    isQueued = true;
    asking = asking.then(() => {
      isQueued = false;
      return signal.aborted ? undefined : refresh();
    });
  }
  addEventListener("visibilitychange", () => document.hidden || askAgain(), { signal });
  reachability.addEventListener("change", () => isOffline() || askAgain(), { signal });
  // The moves of a game that is listed may have had to give way to another device's.
  watchSavedGames((id) => !savedGame(id)?.waiting.length && withMoves.delete(id) && askAgain(), signal);
}

/**
 * A daily game waits in its calendar, and is not given up for another deal.
 * @type {(name: GameName) => (game: Unfinished) => boolean}
 */
export const isSoloOf =
  (name) =>
  ({ mode, daily, rules }) =>
    mode === "solo" && !daily && rules.game === name;
