/** Waiting outside any room: for a rival, or for news of the games that are on. */

/** @import { Live, Message } from "../protocol.js" */
/** @import { Question } from "./ask.js" */
/** @import { Identity } from "./connection.js" */
import { t } from "../i18n/text.js";
import { Connection, reasonOf } from "./connection.js";

/** @typedef {(why: string) => void} ProblemListener Told why the server is not answering, and "" once it is again. */

const REFRESH_MS = 2000;

/**
 * Stays in the quick-match queue until there is a rival.
 * @param {string} url
 * @param {Identity} identity
 * @param {1 | 3} draw
 * @param {{matched: (room: string) => void, problem: ProblemListener}} listener
 * @returns {() => void} Leaves the queue.
 */
export function seekRival(url, identity, draw, { matched, problem }) {
  const subscription = subscribe(url, identity, { type: "seek", draw }, problem, (message) => {
    if (message.type === "matched") matched(message.room);
  });
  return subscription.close;
}

/**
 * Keeps a page of the live games fresh.
 * @param {string} url
 * @param {Identity} identity
 * @param {number} page
 * @param {{listed: (live: Live) => void, problem: ProblemListener}} listener
 * @returns {() => void} Stops.
 */
export function followLive(url, identity, page, { listed, problem }) {
  const subscription = subscribe(url, identity, { type: "watch", page }, problem, (message) => {
    if (message.type === "live") listed(message);
  });
  const refreshing = setInterval(() => document.hidden || subscription.askAgain(), REFRESH_MS);
  return () => {
    clearInterval(refreshing);
    subscription.close();
  };
}

/**
 * Asks on every new connection, since the server forgets a question along with the old one.
 * @param {string} url
 * @param {Identity} identity
 * @param {Question} question
 * @param {ProblemListener} problem
 * @param {(message: Message) => void} received
 */
function subscribe(url, identity, question, problem, received) {
  let lastId = 0;
  const askAgain = () => connection.send({ ...question, id: ++lastId });
  const connection = new Connection(url, identity, {
    dropped: () => problem(t("connection-offline")),
    received(message) {
      if (message.type === "welcome") return askAgain();
      if (message.type === "refused" || message.type === "error") {
        connection.reopenLater();
        return problem(reasonOf(message));
      }
      problem("");
      received(message);
    },
  });
  connection.open();
  return { askAgain, close: () => connection.close() };
}
