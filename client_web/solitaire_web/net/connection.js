/** A socket that says hello, and comes back by itself when it drops. */

/** @import { Command, Message } from "../protocol.js" */

/**
 * @typedef {object} Identity
 * @property {string | null} token
 * @property {string | null} name
 */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export class Connection {
  #url;
  #identity;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #retry;
  #failures = 0;

  /**
   * @param {string} url
   * @param {Identity} identity Read at each hello, and given the token of each welcome.
   * @param {{received: (message: Message) => void, dropped: () => void}} listener
   */
  constructor(url, identity, listener) {
    this.#url = url;
    this.#identity = identity;
    this.#listener = listener;
  }

  /** Connects, in place of any earlier socket. */
  open() {
    this.close();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => {
      const { name, token } = this.#identity;
      this.send({ type: "hello", protocol: 1, name, token });
    };
    socket.onmessage = (frame) => this.#receive(JSON.parse(frame.data));
    socket.onclose = () => this.reopenLater();
  }

  reopenLater() {
    this.close();
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps the players of a restarted server from all knocking at once.
    this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.#listener.dropped();
  }

  close() {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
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

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") this.#identity.token = message.token;
    if (message.type === "snapshot") this.#failures = 0;
    this.#listener.received(message);
  }
}
