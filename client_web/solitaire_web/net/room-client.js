/** One stay in one room: entering it, sending commands safely, and following what the server says. */

import { Connection } from "./connection.js";
/** @import { Act, Assessed, Create, Event, Join, Message, Move, Presence, Publish, React, Refused, Rematch, Snapshot } from "../protocol.js" */
/** @import { Identity } from "./connection.js" */
/** @import { Table } from "./room-state.js" */
import { afterEvent, afterRefusal, afterSnapshot } from "./room-state.js";

/** @typedef {Omit<Create, "id"> | Omit<Join, "id">} Entry The command that gets into the room. */
/** @typedef {Omit<Move, "id"> | Omit<Act, "id"> | Omit<Rematch, "id"> | Omit<React, "id"> | Omit<Publish, "id">} Play */
/** @typedef {"entering" | "live" | "offline" | "held" | "replaced"} Link `held`: told to try again shortly. */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(event: Event, before: Snapshot) => void} [happened] Comes before `changed`.
 * @property {(why: string) => void} refused A command was turned down.
 * @property {(why: string) => void} shutOut There is no such room, or it could not be made.
 */

const HOLD_MS = 1000;

/** @param {Refused["code"]} code */
const isTemporary = (code) => code === "unavailable" || code === "rate_limited";

export class Visit {
  /** @type {Table | null} */
  table = null;
  /** @type {Presence | null} */
  presence = null;
  /** @type {Link} */
  link = "entering";

  #connection;
  /** @type {Entry} */
  #entry;
  #listener;
  #lastId = 0;
  #entryId = 0;
  #serverAhead = 0;
  /** @type {number | undefined} */
  #hold;
  /**
   * The question for the solver. It has an id once it has been sent on the present connection.
   * @type {{id?: number, resolve: (answer: Assessed) => void, reject: (why: Error) => void} | undefined}
   */
  #question;
  /** @type {Promise<Assessed> | undefined} */
  #answer;

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {Entry} entry
   * @param {Listener} listener
   */
  constructor(url, identity, entry, listener) {
    this.#entry = entry;
    this.#listener = listener;
    this.#connection = new Connection(url, identity, {
      received: (message) => {
        this.#receive(message);
        listener.changed();
      },
      dropped: () => {
        this.link = "offline";
        listener.changed();
      },
    });
    this.#connection.open();
  }

  /** The server's time, which deadlines are given in. */
  now() {
    return Date.now() + this.#serverAhead;
  }

  /**
   * Shows at once, and is sent now or as soon as the link is back.
   * @param {Play} play
   */
  play(play) {
    if (!this.table || this.link === "replaced") return;
    const command = { ...play, id: ++this.#lastId };
    this.table = { ...this.table, pending: [...this.table.pending, command] };
    if (this.link === "live") this.#connection.send(command);
    this.#listener.changed();
  }

  /**
   * Asks the solver, now or as soon as the link is back. It takes one question at a time, so whoever asks
   * meanwhile shares the answer. A failure's message is for the player.
   */
  assess() {
    this.#answer ??= new Promise((resolve, reject) => {
      this.#question = { resolve, reject };
      this.#sendQuestion();
    }).finally(() => {
      this.#question = this.#answer = undefined;
    });
    return this.#answer;
  }

  /** Takes a free seat, or one's own back. The new connection's hello carries the latest name. */
  sit() {
    if (!this.table) return;
    this.#entry = { type: "join", room: this.table.room.room, role: "player" };
    this.link = "entering";
    this.#connection.open();
    this.#listener.changed();
  }

  leave() {
    clearTimeout(this.#hold);
    this.#connection.close();
  }

  /** @param {Message} message */
  #receive(message) {
    if ("at" in message) this.#serverAhead = message.at - Date.now();
    switch (message.type) {
      case "welcome":
        return this.#enter();
      case "snapshot":
        return this.#takeSnapshot(message);
      case "event":
        return this.#takeEvent(message);
      case "presence":
        this.presence = message;
        return;
      case "assessed":
        return this.#question?.resolve(message);
      case "refused":
        if (message.code === "replaced") return this.#giveWay();
        if (message.id === this.#question?.id) return this.#question.reject(new Error(message.message));
        return message.id === this.#entryId ? this.#entryRefused(message) : this.#playRefused(message);
      case "error":
        if (message.code === "replaced") return this.#giveWay();
        if (isTemporary(message.code)) return this.#connection.reopenLater();
        if (this.table && message.code !== "no_such_room") return this.#listener.refused(message.message);
        return this.#listener.shutOut(message.message);
    }
  }

  #enter() {
    if (this.#question) this.#question.id = undefined;
    this.#entryId = ++this.#lastId;
    this.#connection.send({ ...this.#entry, id: this.#entryId });
  }

  /** @param {Snapshot} snapshot */
  #takeSnapshot(snapshot) {
    this.table = afterSnapshot(this.table, snapshot);
    this.#lastId = Math.max(this.#lastId, snapshot.last_id);
    if (snapshot.id !== this.#entryId) return;
    this.#entry = { type: "join", room: snapshot.room, role: snapshot.seat === null ? "spectator" : null };
    this.#sendPending();
  }

  /** @param {Event} event */
  #takeEvent(event) {
    const before = this.table;
    if (!before || event.seq <= before.room.seq) return;
    if (event.seq > before.room.seq + 1) return this.#connection.reopenLater();
    this.table = afterEvent(before, event);
    this.#listener.happened?.(event, before.room);
  }

  #sendPending() {
    this.link = "live";
    for (const command of this.table?.pending ?? []) this.#connection.send(command);
    this.#sendQuestion();
  }

  #sendQuestion() {
    if (this.link !== "live" || !this.#question || this.#question.id) return;
    this.#question.id = ++this.#lastId;
    this.#connection.send({ type: "assess", id: this.#question.id });
  }

  /** @param {Refused} refusal */
  #entryRefused({ code, message }) {
    if (isTemporary(code)) {
      this.#connection.reopenLater();
    } else if (code === "room_full" && this.table) {
      this.#listener.refused(message);
      this.#entry = { type: "join", room: this.table.room.room };
      this.#enter();
    } else {
      this.#listener.shutOut(message);
    }
  }

  /** @param {Refused} refusal */
  #playRefused({ id, code, message }) {
    // A move that fell with an earlier one is no longer pending, and needs no explanation of its own.
    if (!this.table?.pending.some((command) => command.id === id)) return;
    if (isTemporary(code)) {
      this.#holdCommands();
      return;
    }
    this.table = afterRefusal(this.table, id);
    if (code !== "duplicate") this.#listener.refused(message);
  }

  #holdCommands() {
    this.link = "held";
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => {
      if (this.link !== "held") return;
      this.#sendPending();
      this.#listener.changed();
    }, HOLD_MS);
  }

  /** Reconnecting would take the seat back, and two tabs would fight over it for ever. */
  #giveWay() {
    this.leave();
    this.link = "replaced";
    if (this.table) this.table = { ...this.table, pending: [] };
  }
}
