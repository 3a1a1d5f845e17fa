/** One client's right to write a saved game. Whichever takes it last has it, in this tab or another. */

/** @import { SavedGame } from "./saved-games.js" */
import { hasCode } from "../rules/blank-room.js";
import {
  dropSavedGame,
  FORMAT,
  pruneSavedGames,
  savedGame,
  saveGame,
  watchSavedGames,
} from "./saved-games.js";

const THIS_PAGE = `${Math.random()} `;

/** @param {SavedGame} saved */
export const isHeldHere = ({ holder }) => Boolean(holder?.startsWith(THIS_PAGE));

export class Hold {
  #holder = THIS_PAGE + Math.random();
  #ended = new AbortController();
  #lost;
  #previousHolder;
  /** @type {SavedGame | undefined} */
  #written;

  /**
   * @param {string} id
   * @param {() => void} lost
   */
  constructor(id, lost) {
    this.id = id;
    this.#lost = lost;
    this.#previousHolder = savedGame(id)?.holder;
    watchSavedGames((changed) => changed === id && this.#endIfTaken(), this.#ended.signal);
  }

  /**
   * @param {Pick<SavedGame, "request" | "game" | "waiting">} content
   * @param {boolean} isOpen If not, any tab may send what is waiting.
   */
  save({ request, game, waiting }, isOpen) {
    const { room } = game;
    const isOnlyPassedOver = !hasCode(room) && !room.moves && !isOpen;
    if (room.result && (!waiting.length || isOnlyPassedOver)) return this.drop();
    this.#endIfTaken();
    if (this.#ended.signal.aborted) return;
    const isFirst = !this.#written;
    this.#written = {
      format: FORMAT,
      id: this.id,
      holder: isOpen ? this.#holder : null,
      changedAt: Date.now(),
      request,
      game: room.result ? { ...game, undos: [], redos: [] } : game,
      waiting,
    };
    saveGame(this.#written);
    if (isFirst) pruneSavedGames();
  }

  drop() {
    this.#endIfTaken();
    if (this.#ended.signal.aborted) return;
    this.#written = undefined;
    dropSavedGame(this.id);
  }

  end() {
    this.#ended.abort();
  }

  #endIfTaken() {
    if (this.#ended.signal.aborted || !this.#written || !isTaken(this.#written)) return;
    if (this.#isLateWrite(this.#written)) return saveGame(this.#written);
    this.end();
    this.#lost();
  }

  /**
   * The tab that the game was taken from can save once more before it hears of that. If it has made the game's room
   * meanwhile it keeps the game, which would otherwise be counted twice.
   * @param {SavedGame} written
   */
  #isLateWrite({ game }) {
    const stored = savedGame(this.id);
    if (!stored?.holder || stored.holder !== this.#previousHolder) return false;
    return hasCode(game.room) || !hasCode(stored.game.room);
  }
}

/** @param {SavedGame} written */
function isTaken({ id, holder, game, waiting }) {
  const stored = savedGame(id);
  if (stored) return stored.holder !== holder;
  // Another tab may have sent it. With no room's code to go by, to send it again would count it twice.
  return !hasCode(game.room) && waiting.length > 0;
}
