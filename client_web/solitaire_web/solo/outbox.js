/** A solo game's commands, from when they are played until the server has answered them. */

/** @import { Play } from "../net/room-client.js" */
import { movesCards } from "./game.js";

/**
 * @typedef {object} Waiting A command that the page has carried out already.
 * @property {Play} play
 * @property {string} position The one that it was played in.
 * @property {number} moves The game's, before it.
 * @property {number} elapsed The game's clock.
 * @property {number} at The device's clock.
 */

/** @typedef {Waiting | {play: Play}} Entry The second kind takes effect only when it is answered. */

/** Both are well within the server's limits, which leaves room for the connection's other commands. */
const BURST = 60;
const EVERY_MS = 1000 / 30;

/** A command that has waited for longer was played offline. A reload, or a reconnection, takes less. */
const GRACE_MS = 5000;
/** The most that the protocol takes. A device's clock may jump by more. */
const LONGEST_GAME_MS = 366 * 86_400_000;

/** @type {(entry: Entry) => entry is Waiting} */
export const isPlayed = (entry) => "position" in entry;

/** @param {Waiting} waiting */
const isLate = ({ at }) => Math.abs(Date.now() - at) > GRACE_MS;

export class Outbox {
  /** @type {Entry[]} */
  entries;
  /** @type {number[]} Those of the first entries, which have been sent on the present connection. */
  #ids = [];
  /** @type {((play: Play) => number) | undefined} */
  #send;
  /** When the allowance of commands will be whole again. */
  #fullAt = 0;
  /** @type {number | undefined} */
  #timer;
  /** The first move was held up on a line that looked alive, so the server's clock has started late. */
  #hasLateStart = false;

  /** @param {Waiting[]} waiting */
  constructor(waiting = []) {
    this.entries = [...waiting];
  }

  /** @returns {Waiting[]} */
  get waiting() {
    return this.entries.filter(isPlayed);
  }

  /** Whether one that has yet to be sent will mark the game as played offline. */
  get isOffline() {
    return this.entries.slice(this.#ids.length).filter(isPlayed).some(isLate);
  }

  /** Whether one has been sent that moves cards in a way that only the server knows. */
  get isInDoubt() {
    return this.entries
      .slice(0, this.#ids.length)
      .some((entry) => !isPlayed(entry) && movesCards(entry.play));
  }

  /** @param {Entry} entry */
  add(entry) {
    this.entries.push(entry);
    this.#flush();
  }

  /** @param {(play: Play) => number} send Gives the command's id. */
  start(send) {
    this.#send = send;
    this.#flush();
  }

  /** The connection has gone. What needed the server is not kept for later, when it would surprise the player. */
  stop() {
    clearTimeout(this.#timer);
    this.#send = undefined;
    this.#ids = [];
    this.entries = this.waiting;
  }

  /** Their answers, which may still come, are ignored. */
  clear() {
    this.#ids = [];
    this.entries = [];
  }

  /** Answers come in order. @param {number | null | undefined} id */
  isNext(id) {
    return Boolean(id) && id === this.#ids[0];
  }

  /** Takes out the entry that an answer is for, if any. @param {number | null | undefined} id */
  answered(id) {
    if (!this.isNext(id)) return undefined;
    this.#ids.shift();
    const entry = this.entries.shift();
    if (entry && isPlayed(entry) && !entry.moves && isLate(entry)) this.#hasLateStart = true;
    return entry;
  }

  /**
   * Drops the commands that led to the server's position, whose answers were lost.
   * @param {string} position
   * @returns {boolean} False if the commands do not pass through it.
   */
  resumeAt(position) {
    const next = this.entries.findIndex((entry) => isPlayed(entry) && entry.position === position);
    this.entries = this.entries.filter((entry, index) => !isPlayed(entry) || (next >= 0 && index >= next));
    return next >= 0;
  }

  #flush() {
    clearTimeout(this.#timer);
    while (this.#send && this.#ids.length < this.entries.length) {
      const now = performance.now();
      const wait = this.#fullAt - now - BURST * EVERY_MS;
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#flush(), wait);
        return;
      }
      this.#fullAt = Math.max(this.#fullAt, now) + EVERY_MS;
      this.#ids.push(this.#send(this.#commandFor(this.entries[this.#ids.length])));
    }
  }

  /** @param {Entry} entry */
  #commandFor(entry) {
    if (!isPlayed(entry)) return entry.play;
    const { play, moves, elapsed } = entry;
    if (!this.#hasLateStart && !isLate(entry)) return { ...play, moves };
    this.#hasLateStart = false;
    return { ...play, moves, offline_at: Math.min(Math.round(elapsed), LONGEST_GAME_MS) };
  }
}
