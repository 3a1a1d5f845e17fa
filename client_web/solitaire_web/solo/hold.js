/** One client's right to write a saved game. Whichever takes it last has it, in this tab or another. */

/** @import { SavedGame } from "./saved-games.js" */
import {
  dropSavedGame,
  FORMAT,
  pruneSavedGames,
  savedGame,
  savedGameChanges,
  saveGame,
} from "./saved-games.js";

export class Hold {
  #holder = String(Math.random());
  #ended = new AbortController();
  #lost;
  /** @type {SavedGame | undefined} */
  #written;

  /**
   * @param {string} id
   * @param {() => void} lost
   */
  constructor(id, lost) {
    this.id = id;
    this.#lost = lost;
    savedGameChanges.addEventListener(
      "change",
      (event) => event instanceof CustomEvent && event.detail === id && this.#isHeld(),
      { signal: this.#ended.signal },
    );
  }

  /**
   * @param {Pick<SavedGame, "request" | "game" | "waiting">} content
   * @param {boolean} isOpen If not, any tab may send what is waiting.
   */
  save({ request, game, waiting }, isOpen) {
    if (!this.#isHeld()) return;
    const { room, result, moves } = game.room;
    // The server has all of it, or it was given up untouched before the server knew of it.
    if (result && (!waiting.length || (!room && !moves && !isOpen))) return this.drop();
    const isFirst = !this.#written;
    this.#written = {
      ...{ format: FORMAT, id: this.id, holder: isOpen ? this.#holder : null, changedAt: Date.now() },
      ...{ request, game: result ? { ...game, undos: [], redos: [] } : game, waiting },
    };
    saveGame(this.#written);
    if (isFirst) pruneSavedGames();
  }

  drop() {
    if (!this.#isHeld()) return;
    this.#written = undefined;
    dropSavedGame(this.id);
  }

  end() {
    this.#ended.abort();
  }

  /** A game that has gone before it had a room has been sent by another tab, or deleted. */
  #isHeld() {
    if (this.#ended.signal.aborted) return false;
    const [written, stored] = [this.#written, savedGame(this.id)];
    if (
      !written ||
      (stored ? stored.holder === written.holder : written.game.room.room || !written.waiting.length)
    )
      return true;
    this.end();
    this.#lost();
    return false;
  }
}
