/** The client for one room: it enters, keeps commands until they are answered, and follows the server's events. */

/** @import { Assessed, Create, Event, Join, Message, Placing, Presence, Refused, Snapshot } from "../protocol.js" */
/** @import { Question, Unnumbered } from "./ask.js" */
/** @import { Identity } from "./connection.js" */
/** @import { RoomState, SeatCommand } from "./room-state.js" */
import { Connection, isTemporary, reasonOf } from "./connection.js";
import { afterEvent, afterRefusal, afterSnapshot, shownRoom } from "./room-state.js";

/** @typedef {Unnumbered<Create | Join>} RoomRequest The command that gets into the room. */
/** @typedef {Unnumbered<SeatCommand>} Play */
/** @typedef {"entering" | "live" | "offline" | "retrying" | "replaced"} ConnectionStatus `retrying`: told to try again shortly. */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(event: Event, before: Snapshot) => void} [happened] Comes before `changed`.
 * @property {(why: string) => void} refused A command was turned down.
 * @property {(why: string, refusal: Extract<Message, {type: "refused" | "error"}>) => void} failed There is no such room, or it could not be made.
 */

const RETRY_MS = 1000;
const PLACING_MS = 3000;

export class RoomClient {
  /** @type {RoomState | null} */
  state = null;
  /** @type {Presence | null} */
  presence = null;
  /** @type {ConnectionStatus} */
  status = "entering";
  /** The public id of whoever is at this page. */
  player = "";
  /** How often a game that was played ahead has had to give way to the server's. */
  corrections = 0;

  #connection;
  /** @type {RoomRequest} */
  #request;
  #listener;
  #lastId = 0;
  #requestId = 0;
  #serverAhead = 0;
  /** @type {number | undefined} */
  #retryTimer;
  /**
   * The question for the solver. It has an id once it has been sent on the present connection.
   * @type {{id?: number, resolve: (answer: Assessed) => void, reject: (why: Error) => void} | undefined}
   */
  #question;
  /** @type {Promise<Assessed> | undefined} */
  #answer;
  /** @type {Map<number, (answer?: Placing) => void>} By the id of each `place` that is unanswered. */
  #placings = new Map();
  /** @type {{question: Question, received: (message: Message) => void} | undefined} */
  #alsoFollowed;

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {RoomRequest} request
   * @param {Listener} listener
   */
  constructor(url, identity, request, listener) {
    this.#request = request;
    this.#listener = listener;
    this.#connection = new Connection(url, identity, {
      received: (message) => {
        this.#receive(message);
        listener.changed();
      },
      dropped: () => {
        this.takeDrop();
        listener.changed();
      },
      wantsRoundTrips: () => this.room?.seat != null && this.room.seats.length > 1 && !this.room.result,
    });
    this.#connection.open();
  }

  /** The room as the server last confirmed it. Undefined until the client has entered. */
  get room() {
    return this.state?.room;
  }

  /** The room to draw: that one, with the pending moves played on it. */
  get shown() {
    return this.state ? shownRoom(this.state) : undefined;
  }

  /** The commands that the server has yet to answer. */
  get pending() {
    return this.state?.pending ?? [];
  }

  /** Whether the page plays the game by itself. Only a `SoloClient` does. */
  get isLocal() {
    return false;
  }

  /** Whether the server has yet to confirm the game as it is in `room`. */
  get isAhead() {
    return false;
  }

  /** The id under which the browser keeps the game, if it does. @returns {string | undefined} */
  get savedAs() {
    return undefined;
  }

  /** @param {Play} _play */
  needsServer(_play) {
    return true;
  }

  /** The server's time, which deadlines are given in. */
  now() {
    return Date.now() + this.#serverAhead;
  }

  /**
   * Shows at once, and is sent now or as soon as the connection is back.
   * @param {Play} play
   */
  play(play) {
    if (!this.state || this.status === "replaced") return;
    const command = { ...play, id: ++this.#lastId };
    this.state = { ...this.state, pending: [...this.state.pending, command] };
    if (this.status === "live") this.#connection.send(command);
    this.#listener.changed();
  }

  /**
   * Sends a move that the page has refused already, so that the review can say how late it was. Its refusal is ignored.
   * @param {Play} play
   */
  sendLate(play) {
    if (this.status === "live" && !this.pending.length) this.sendNumbered(play);
  }

  /** Says Ready to the room as it is now. A node whose rooms have no `shifts` is too old to know of `seq`. */
  sayReady() {
    const { room } = this;
    if (room) this.play({ type: "ready", seq: room.shifts === undefined ? undefined : room.seq });
  }

  /**
   * Asks the solver, now or as soon as the connection is back. It takes one question at a time, so whoever asks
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

  /**
   * Asks how the game stands with the daily list, after the commands that are pending.
   * @returns {Promise<Placing | undefined>} Undefined if the server cannot say just now.
   */
  async place() {
    if (this.status !== "live") return undefined;
    const id = this.sendNumbered({ type: "place" });
    return new Promise((resolve) => {
      this.#placings.set(id, resolve);
      setTimeout(resolve, PLACING_MS);
    }).finally(() => this.#placings.delete(id));
  }

  /**
   * Follows something else on the room's connection, and again on each later one.
   * @param {Question} question
   * @param {(message: Message) => void} received
   */
  alsoFollow(question, received) {
    this.#alsoFollowed = { question, received };
    if (this.status === "live") this.#followTheOther();
  }

  /** Takes a free seat, or one's own back. A new connection tells the server of a name that was typed. */
  sit() {
    if (this.room) this.enterBy({ type: "join", room: this.room.room, role: "player" });
  }

  /**
   * Goes to another room, on the same connection.
   * @param {RoomRequest} request
   */
  moveTo(request) {
    this.#request = request;
    this.state = this.presence = null;
    this.status = "entering";
    this.#enter();
  }

  leave() {
    this.#disconnect();
  }

  /** On a new connection. @protected @param {RoomRequest} request */
  enterBy(request) {
    this.#request = request;
    this.status = "entering";
    this.#connection.open();
    this.#listener.changed();
  }

  /** @protected */
  reconnect() {
    this.#connection.reopenLater();
  }

  /** @protected @param {Question} command */
  sendNumbered(command) {
    this.#connection.send({ ...command, id: ++this.#lastId });
    return this.#lastId;
  }

  #disconnect() {
    clearTimeout(this.#retryTimer);
    this.#connection.close();
  }

  /** @param {Message} message */
  #receive(message) {
    if ("at" in message && typeof message.at === "number") this.#serverAhead = message.at - Date.now();
    this.#alsoFollowed?.received(message);
    switch (message.type) {
      case "welcome":
        this.player = message.player;
        return this.#enter();
      case "snapshot":
        return this.takeSnapshot(message);
      case "event":
        return this.#takeEvent(message);
      case "presence":
        this.presence = message;
        return;
      case "assessed":
        return this.#question?.resolve(message);
      case "placing":
        return this.#placings.get(message.id)?.(message);
      case "refused":
        this.#placings.get(message.id)?.();
        if (message.code === "replaced") return this.yieldSeat();
        if (message.id === this.#question?.id) return this.#question.reject(new Error(reasonOf(message)));
        return message.id === this.#requestId ? this.#requestRefused(message) : this.takeRefusal(message);
      case "error":
        if (message.code === "replaced") return this.yieldSeat();
        if (isTemporary(message.code)) return this.reconnect();
        if (this.state && message.code !== "no_such_room") return this.#listener.refused(reasonOf(message));
        return this.#listener.failed(reasonOf(message), message);
    }
  }

  #enter() {
    if (this.#question) this.#question.id = undefined;
    this.#requestId = this.sendNumbered(this.#request);
  }

  /** @protected */
  takeDrop() {
    this.status = "offline";
  }

  /** @protected @param {Snapshot} snapshot */
  takeSnapshot(snapshot) {
    this.state = afterSnapshot(this.state, snapshot);
    this.#lastId = Math.max(this.#lastId, snapshot.last_id);
    if (snapshot.id !== this.#requestId) return;
    this.#request = { type: "join", room: snapshot.room, role: snapshot.seat === null ? "spectator" : null };
    this.#sendPending();
    this.#followTheOther();
  }

  #followTheOther() {
    if (this.#alsoFollowed) this.sendNumbered(this.#alsoFollowed.question);
  }

  /** @param {Event} event */
  #takeEvent(event) {
    const before = this.state;
    if (!before || event.seq <= before.room.seq) return;
    if (event.seq > before.room.seq + 1) return this.reconnect();
    this.state = afterEvent(before, event);
    this.#listener.happened?.(event, before.room);
  }

  #sendPending() {
    this.status = "live";
    for (const command of this.state?.pending ?? []) this.#connection.send(command);
    this.#sendQuestion();
  }

  #sendQuestion() {
    if (this.status !== "live" || !this.#question || this.#question.id) return;
    this.#question.id = this.sendNumbered({ type: "assess" });
  }

  /** @param {Refused} refusal */
  #requestRefused(refusal) {
    const { code } = refusal;
    if (isTemporary(code)) {
      this.reconnect();
    } else if (code === "room_full" && this.#request.type === "join") {
      this.#listener.refused(reasonOf(refusal));
      this.#request = { type: "join", room: this.#request.room };
      this.#enter();
    } else {
      this.#listener.failed(reasonOf(refusal), refusal);
    }
  }

  /** Of a play. @protected @param {Refused} refusal */
  takeRefusal(refusal) {
    const { id, code } = refusal;
    // A move that was dropped along with an earlier one is no longer pending, and needs no explanation of its own.
    if (!this.state?.pending.some((command) => command.id === id)) return;
    if (isTemporary(code)) {
      this.#retryLater();
      return;
    }
    this.state = afterRefusal(this.state, id);
    if (code !== "duplicate") this.#listener.refused(reasonOf(refusal));
  }

  #retryLater() {
    this.status = "retrying";
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      if (this.status !== "retrying") return;
      this.#sendPending();
      this.#listener.changed();
    }, RETRY_MS);
  }

  /** Reconnecting would take the seat back, and two tabs would fight over it for ever. @protected */
  yieldSeat() {
    this.#disconnect();
    this.status = "replaced";
    if (this.state) this.state = { ...this.state, pending: [] };
  }
}
