/** Single requests to the server, from outside a room. */

/** @import { Command, Hello, Message, Phrase, Welcome } from "../protocol.js" */
/** @import { DropCause, Identity } from "./connection.js" */
import { t } from "../i18n/text.js";
import { Connection, reasonOf } from "./connection.js";
import { checkServer } from "./reachability.js";

/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "id"> : never} Unnumbered
 */
/** @typedef {Unnumbered<Exclude<Command, Hello>>} Question */

/**
 * How often to connect again before the player is told of a failure. A lost command may have been carried out.
 * @type {Record<DropCause, number>}
 */
const RETRIES = { lost: 0, unanswered: 1, older_node: 5 };

/** The server has turned a command down. The message is for the player. */
export class Refusal extends Error {
  /** @param {Extract<Message, {type: "refused" | "error"}>} told */
  constructor(told) {
    super(reasonOf(told), { cause: told.code });
    this.told = told;
  }
}

/**
 * The path of the club or the tournament, if a room was asked for by its code.
 * @param {Phrase} refusal
 */
export function pathInstead({ key, params }) {
  if (key === "refusal-code-is-a-club") return `c/${params?.code}`;
  return key === "refusal-code-is-a-tournament" ? `t/${params?.code}` : null;
}

/**
 * Sends one command on a connection of its own. A failure's message is for the player.
 * @param {string} url
 * @param {Identity} identity
 * @param {Question} question
 */
export const ask = (url, identity, question) => exchange(url, identity, question, () => null);

/**
 * Resigns an unfinished game. One that is over, or gone, needs nothing more.
 * @param {string} url
 * @param {Identity} identity
 * @param {string} room
 */
export async function resignGame(url, identity, room) {
  try {
    await exchange(url, identity, { type: "join", room }, (answer) =>
      answer.type === "snapshot" && answer.seat !== null && answer.phase === "playing"
        ? { type: "resign", id: answer.last_id + 2 }
        : null,
    );
  } catch (error) {
    if (!(error instanceof Error && error.cause === "no_such_room")) throw error;
  }
}

/**
 * @param {string} url
 * @param {Identity} identity
 * @param {Question} question
 * @param {(answer: Message) => Exclude<Command, Hello> | null} followUp
 * @returns {Promise<{welcome: Welcome, answer: Message}>}
 */
function exchange(url, identity, question, followUp) {
  return new Promise((resolve, reject) => {
    /** @type {Welcome} */
    let welcome;
    /** @type {Exclude<Command, Hello> | null} */
    let command = { ...question, id: 1 };
    const retriesLeft = { ...RETRIES };
    const fail = (/** @type {Error} */ error) => {
      connection.close();
      reject(error);
    };
    const connection = new Connection(url, identity, {
      dropped(cause) {
        if (retriesLeft[cause]-- > 0) return;
        checkServer();
        fail(new Error(t("problem-unreachable")));
      },
      received(message) {
        if (message.type === "refused" || message.type === "error") return fail(new Refusal(message));
        if (message.type === "welcome") welcome = message;
        else if ("id" in message && message.id === command?.id) command = followUp(message);
        else return;
        if (command) return connection.send(command);
        connection.close();
        resolve({ welcome, answer: message });
      },
    });
    connection.open();
  });
}
