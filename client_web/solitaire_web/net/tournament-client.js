/** The client for one tournament. It follows as a spectator, so no link, reload or reconnection asks for a game. */

/** @import { ChangeTournament, JoinTournament, Message, Tournament, TournamentAct } from "../protocol.js" */
/** @import { Identity } from "./connection.js" */
/** @import { GroupListener } from "./group-client.js" */
import { GroupClient } from "./group-client.js";

/** As `top` or `games`: more than any tournament has. */
export const EVERY_ROW = 100_000;

/**
 * @typedef {object} Listener
 * @property {(tournament: Tournament) => void} changed
 * @property {(room: string) => void} [matched] The player's game. It comes again on each new connection.
 */

export class TournamentClient extends GroupClient {
  /** @type {Tournament | undefined} */
  tournament;
  /** What to be sent. A change takes effect with the next `follow` or `join`. */
  wanted;

  /** @type {Listener} */
  #listener;
  #serverAhead = 0;

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {{code: string, top: number, games: number}} wanted
   * @param {GroupListener & Listener} listener
   */
  constructor(url, identity, wanted, listener) {
    const question = () => this.#joining({});
    super(url, identity, { question, received: (message) => this.#take(message) }, listener);
    this.wanted = wanted;
    this.#listener = listener;
  }

  /** The server's time. */
  now() {
    return Date.now() + this.#serverAhead;
  }

  /** @param {Pick<JoinTournament, "role" | "key" | "top">} how */
  join(how) {
    return this.ask(this.#joining(how));
  }

  /** @param {TournamentAct["type"]} type */
  act(type) {
    return this.ask({ type, code: this.wanted.code });
  }

  /** The listener hears no more, while the connection stays until the server has answered. */
  async sitOutAndClose() {
    this.#listener = { changed() {} };
    await this.act("sit_out").catch(() => {});
    this.close();
  }

  /** @param {Omit<ChangeTournament, "type" | "id" | "code">} change */
  change(change) {
    return this.ask({ type: "change_tournament", code: this.wanted.code, ...change });
  }

  /**
   * @param {Partial<JoinTournament>} how
   * @returns {Omit<JoinTournament, "id">}
   */
  #joining(how) {
    return { type: "join_tournament", role: "spectator", ...this.wanted, ...how };
  }

  /** @param {Message} message */
  #take(message) {
    if (message.type === "matched") this.#listener.matched?.(message.room);
    if (message.type !== "tournament") return;
    this.tournament = message;
    this.#serverAhead = message.at - Date.now();
    this.#listener.changed(message);
  }
}
