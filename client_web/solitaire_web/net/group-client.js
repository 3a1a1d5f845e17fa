/** What the clients for a club and for a tournament share: a connection that follows one, and takes questions. */

/** @import { Message } from "../protocol.js" */
/** @import { Question } from "./ask.js" */
/** @import { Identity } from "./connection.js" */
import { t } from "../i18n/text.js";
import { Refusal } from "./ask.js";
import { Connection, isTemporary, reasonOf } from "./connection.js";

/**
 * @typedef {object} GroupListener
 * @property {(why: string) => void} closed No more will come.
 * @property {(why: string) => void} [problem] Told why the server is not answering, and "" once it is again.
 */

/**
 * @typedef {object} Subject
 * @property {() => Question} question Asks for it as it is now, and to be told when it changes.
 * @property {(message: Message, wasAsked: boolean) => void} received
 */

export class GroupClient {
  /** The public id of whoever is at this page. */
  player = "";

  #connection;
  #subject;
  #listener;
  #lastId = 0;
  #isWelcome = false;
  /** @type {Map<number, {resolve: (answer: Message) => void, reject: (why: Error) => void}>} */
  #questions = new Map();

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {Subject} subject
   * @param {GroupListener} listener
   */
  constructor(url, identity, subject, listener) {
    this.#subject = subject;
    this.#listener = listener;
    this.#connection = new Connection(url, identity, {
      received: (message) => this.#receive(message),
      dropped: () => {
        this.#abandonQuestions();
        listener.problem?.(t("connection-offline"));
      },
    });
    this.#connection.open();
  }

  /**
   * A failure's message is for the player.
   * @param {Question} question
   * @returns {Promise<Message>}
   */
  ask(question) {
    return new Promise((resolve, reject) => {
      if (!this.#isWelcome) return reject(new Error(t("problem-unreachable")));
      this.#questions.set(this.#send(question), { resolve, reject });
    });
  }

  follow() {
    this.#send(this.#subject.question());
  }

  close() {
    this.#connection.close();
    this.#abandonQuestions();
  }

  /** @param {string} why */
  end(why) {
    this.close();
    this.#listener.closed(why);
  }

  /** @param {Question} question */
  #send(question) {
    this.#connection.send({ ...question, id: ++this.#lastId });
    return this.#lastId;
  }

  /** @param {Message} message */
  #receive(message) {
    const wasAsked = this.#answer(message);
    if (message.type === "welcome") {
      this.player = message.player;
      this.#isWelcome = true;
      this.follow();
    } else if (message.type !== "refused" && message.type !== "error") {
      this.#listener.problem?.("");
      this.#subject.received(message, wasAsked);
    } else if (!wasAsked) {
      if (!isTemporary(message.code)) return this.end(reasonOf(message));
      this.#connection.reopenLater();
      this.#listener.problem?.(reasonOf(message));
    }
  }

  /** @param {Message} message */
  #answer(message) {
    const id = ("id" in message && message.id) || 0;
    const question = this.#questions.get(id);
    if (message.type === "refused") question?.reject(new Refusal(message));
    else question?.resolve(message);
    return this.#questions.delete(id);
  }

  #abandonQuestions() {
    this.#isWelcome = false;
    for (const { reject } of this.#questions.values()) reject(new Error(t("problem-unreachable")));
    this.#questions.clear();
  }
}
