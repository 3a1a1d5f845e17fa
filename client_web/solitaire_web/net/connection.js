/** A socket that says hello, notices when it has died, and comes back by itself. */

/** @import { Command, Hello, Message, Phrase, Refused, Renamed, Welcome } from "../protocol.js" */
import { withTranslatedNames } from "../i18n/names.js";
import { wording } from "../i18n/text.js";
import { checkServer, HTTP_ANSWER_MS, noteReachable } from "./reachability.js";
import { RoundTrips } from "./round-trips.js";

/**
 * @typedef {object} Identity Whom a connection speaks for.
 * @property {() => Introduction} introduce Asked at each hello.
 */

/**
 * @typedef {object} Introduction
 * @property {Pick<Hello, "token" | "name" | "cookie">} hello
 * @property {(welcome: Welcome) => boolean} [accept] False if the browser has become another player meanwhile.
 * @property {() => string | null} [rename] A name that the server has yet to hear of.
 * @property {(answer: Renamed | Refused) => void} [renamed]
 */

/**
 * Why there is no connection. `unanswered`: no welcome came in time. `older_node`: one that is too old for this page
 * answered. After either, nothing but a hello was sent.
 * @typedef {"lost" | "unanswered" | "older_node"} DropCause
 */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} received
 * @property {(cause: DropCause) => void} dropped
 * @property {() => boolean} [wantsRoundTrips] Whether the server should now be told how slow the line is.
 */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 3000;
/** After this much silence, a ping asks whether anyone is there. */
const QUIET_MS = 10_000;
/** Longer than the server takes to give up on its store. */
const ANSWER_MS = 12_000;
const ANSWER_AFTER_SLEEP_MS = 3000;
/** Far above the ids of other commands. */
const PING_ID = Number.MAX_SAFE_INTEGER;
const RENAME_ID = PING_ID - 1;
const TIMED_PING_ID = PING_ID - 2;

/** Dispatches `reconnect` when a socket reaches a server that may have been upgraded, or is of another version. */
export const connections = new EventTarget();

/**
 * One that says hello while the first screen's modules are still on their way, and keeps the answer.
 * @type {{socket: WebSocket, identity: Identity, introduction?: Introduction, frames: MessageEvent[]} | undefined}
 */
let early;

/**
 * The next connection for that identity takes it over.
 * @param {string} url
 * @param {Identity} identity
 */
export function openEarlySocket(url, identity) {
  /** @type {NonNullable<typeof early>} */
  const opened = { socket: new WebSocket(url), identity, frames: [] };
  opened.socket.onopen = () => {
    opened.introduction = sayHello(opened.socket, identity);
  };
  opened.socket.onmessage = (frame) => opened.frames.push(frame);
  opened.socket.onclose = closeEarlySocket;
  early = opened;
}

/** Unless it has been taken over. */
export function closeEarlySocket() {
  early?.socket.close();
  early = undefined;
}

/** @param {Identity} identity */
function takeEarlySocket(identity) {
  if (early?.identity !== identity) return undefined;
  const taken = early;
  early = undefined;
  return taken;
}

/**
 * @param {WebSocket} socket
 * @param {Identity} identity
 */
function sayHello(socket, identity) {
  const introduction = identity.introduce();
  socket.send(JSON.stringify({ type: "hello", protocol: 2, ...introduction.hello }));
  return introduction;
}

export class Connection {
  #url;
  #identity;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * The next retry, ping or giving up: only one of them is ever due.
   * @type {number | undefined}
   */
  #timer;
  /** @type {RoundTrips | undefined} */
  #roundTrips;
  #failures = 0;
  #welcomed = false;
  #hasDropped = false;
  /** Ends the health checks and the listeners of the present attempt. */
  #attempt = new AbortController();

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {Listener} listener
   */
  constructor(url, identity, listener) {
    this.#url = url;
    this.#identity = identity;
    this.#listener = listener;
  }

  /** Connects, in place of any earlier socket. */
  open() {
    this.close();
    const {
      socket = new WebSocket(this.#url),
      introduction,
      frames = [],
    } = takeEarlySocket(this.#identity) ?? {};
    this.#socket = socket;
    this.#welcomed = false;
    socket.onopen = () => this.#listen(socket, sayHello(socket, this.#identity));
    socket.onclose = () => this.reopenLater();
    this.#after(HTTP_ANSWER_MS, () => this.reopenLater("unanswered"));
    this.#watchDevice();
    if (introduction) this.#catchUp(socket, introduction, frames);
  }

  /** @param {DropCause} cause */
  reopenLater(cause = "lost") {
    this.close();
    this.#hasDropped = true;
    // A wait for an answer was pause enough.
    if (cause === "unanswered") {
      this.#failures = 0;
      noteReachable(false);
    }
    this.#retryLater();
    this.#watchDevice();
    this.#listener.dropped(cause);
  }

  close() {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // Even one that is still connecting: a browser holds back every other handshake with the server behind it.
    socket.close();
    this.#socket = undefined;
  }

  /**
   * Sends if connected. Whoever needs an answer sends again after the next welcome.
   * @param {Command} command
   */
  send(command) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  /**
   * @param {WebSocket} socket
   * @param {Introduction} introduction What its hello has said.
   */
  #listen(socket, introduction) {
    socket.onmessage = (frame) => this.#receive(JSON.parse(frame.data), introduction);
    this.#after(ANSWER_MS, () => this.reopenLater("unanswered"));
  }

  /**
   * Reads what an early socket has kept, and goes on keeping until then. The listener's screen must be up first.
   * @param {WebSocket} socket
   * @param {Introduction} introduction
   * @param {MessageEvent[]} frames
   */
  async #catchUp(socket, introduction, frames) {
    await nextTask();
    if (this.#socket !== socket) return;
    this.#listen(socket, introduction);
    for (const frame of frames) socket.onmessage?.(frame);
  }

  /**
   * @param {Message} message
   * @param {Introduction} introduction
   */
  #receive(message, { accept, rename, renamed }) {
    this.#after(QUIET_MS, () => this.#ping(ANSWER_MS));
    // During an upgrade, a node that knows only protocol 1 rejects the hello. Another may answer next time.
    const rejected =
      !this.#welcomed && message.type === "error" && message.code === "bad_message" && !message.key;
    if (rejected || (message.type === "welcome" && this.#hasDropped))
      connections.dispatchEvent(new Event("reconnect"));
    if (rejected) return this.reopenLater("older_node");
    if (message.type === "welcome") {
      if (accept && !accept(message)) return this.open();
      this.#welcomed = true;
      noteReachable(true);
      this.#timePings();
      // The server takes commands in order, so whatever the listener asks for is done under the new name.
      const name = rename?.();
      if (name) this.send({ type: "rename", id: RENAME_ID, name });
    }
    if ((message.type === "pong" || message.type === "refused") && message.id === TIMED_PING_ID)
      return this.#roundTrips?.answered(message);
    if ((message.type === "renamed" || message.type === "refused") && message.id === RENAME_ID)
      return renamed?.(message);
    if (["snapshot", "seeking", "live"].includes(message.type)) this.#failures = 0;
    this.#listener.received(withTranslatedNames(message));
  }

  #retryLater() {
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps the players of a restarted server from all reconnecting at once.
    this.#after(longest * (0.25 + 0.75 * Math.random()), () => this.#retry());
  }

  /**
   * Asks over HTTP before it opens a socket, since Firefox delays a socket by up to a minute after many have failed.
   * The next check does not wait for this one, which an outage may have swallowed.
   */
  async #retry() {
    const { signal } = this.#attempt;
    this.#retryLater();
    const isUp = await checkServer(signal);
    if (signal.aborted) return;
    if (isUp) this.open();
    else this.#listener.dropped("lost");
  }

  /** @param {number} timeout */
  #ping(timeout) {
    this.send({ type: "ping", id: PING_ID });
    this.#after(timeout, () => this.reopenLater());
  }

  #timePings() {
    const { wantsRoundTrips } = this.#listener;
    if (!wantsRoundTrips) return;
    this.#roundTrips = new RoundTrips(
      (fields) => this.send({ type: "ping", id: TIMED_PING_ID, ...fields }),
      wantsRoundTrips,
      this.#attempt.signal,
    );
  }

  /** A phone that was locked, or has changed networks, may hold a socket that looks open and is not. */
  #watchDevice() {
    const { signal } = this.#attempt;
    const wake = () => (this.#socket ? this.#ping(ANSWER_AFTER_SLEEP_MS) : this.#retry());
    addEventListener("online", wake, { signal });
    addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    addEventListener("offline", () => this.reopenLater(), { signal });
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}

/** A timer would be held back in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Whether the same command may succeed a little later. @param {Refused["code"]} code */
export const isTemporary = (code) => code === "unavailable" || code === "rate_limited";

/**
 * A refusal or an error, in the player's language.
 * @param {Phrase & {message: string}} refusal
 */
export const reasonOf = (refusal) => wording(refusal, refusal.message);
