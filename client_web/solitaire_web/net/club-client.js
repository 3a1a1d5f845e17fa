/** The client for one club. While it is connected, a member counts as here. It makes nobody a member by itself. */

/** @import { ChangeClub, Club, ClubSummary, Message } from "../protocol.js" */
/** @import { Question } from "./ask.js" */
/** @import { Identity } from "./connection.js" */
import { t } from "../i18n/text.js";
import { Refusal } from "./ask.js";
import { Connection, isTemporary, reasonOf } from "./connection.js";

/** @typedef {Omit<ChangeClub, "type" | "id" | "code">} ClubChange */

/**
 * @typedef {object} Listener
 * @property {(club: Club) => void} changed
 * @property {(why: string) => void} closed No more will come.
 * @property {(why: string) => void} [problem] Told why the server is not answering, and "" once it is again.
 */

export class ClubClient {
  /** @type {Club | undefined} */
  club;
  /** The public id of whoever is at this page. */
  player = "";

  #connection;
  #wanted;
  #listener;
  #lastId = 0;
  #isWelcome = false;
  /** @type {Map<number, {resolve: (answer: Message) => void, reject: (why: Error) => void}>} */
  #questions = new Map();

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {{code: string} | {id: string}} wanted Only a member finds a club by its id.
   * @param {Listener} listener
   */
  constructor(url, identity, wanted, listener) {
    this.#wanted = wanted;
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

  get isMember() {
    return Boolean(this.club?.members.some(({ player }) => player === this.player));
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

  /** @param {ClubChange} change */
  change(change) {
    return this.ask({ type: "change_club", code: this.club?.code ?? "", ...change });
  }

  /** Asks for the club as it is now. */
  follow() {
    const wanted = this.club ?? this.#wanted;
    this.#send(
      "code" in wanted ? { type: "join_club", code: wanted.code, role: "spectator" } : { type: "clubs" },
    );
  }

  close() {
    this.#connection.close();
    this.#abandonQuestions();
  }

  /** @param {Question} question */
  #send(question) {
    this.#connection.send({ ...question, id: ++this.#lastId });
    return this.#lastId;
  }

  /** @param {Message} message */
  #receive(message) {
    const wasAsked = this.#answer(message);
    switch (message.type) {
      case "welcome":
        this.player = message.player;
        this.#isWelcome = true;
        return this.follow();
      case "clubs":
        return wasAsked || this.#findAmong(message.clubs);
      case "club":
        this.club = message;
        this.#listener.problem?.("");
        return this.#listener.changed(message);
      case "club_closed":
        return this.#end(t("club-closed"));
      case "refused":
      case "error":
        if (wasAsked) return;
        if (!isTemporary(message.code)) return this.#end(reasonOf(message));
        this.#connection.reopenLater();
        return this.#listener.problem?.(reasonOf(message));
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

  /** @param {ClubSummary[]} clubs */
  #findAmong(clubs) {
    const found = clubs.find(({ club_id }) => "id" in this.#wanted && club_id === this.#wanted.id);
    if (!found) return this.#end(t("club-closed"));
    this.#wanted = { code: found.code };
    this.follow();
  }

  /** @param {string} why */
  #end(why) {
    this.close();
    this.club = undefined;
    this.#listener.closed(why);
  }

  #abandonQuestions() {
    this.#isWelcome = false;
    for (const { reject } of this.#questions.values()) reject(new Error(t("problem-unreachable")));
    this.#questions.clear();
  }
}
