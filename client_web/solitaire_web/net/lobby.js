/** Waiting outside any room: for a rival, or for news of the games that are on and of one's clubs. */

/** @import { ClubSummary, Live, Message } from "../protocol.js" */
/** @import { Question } from "./ask.js" */
/** @import { Identity } from "./connection.js" */
import { t } from "../i18n/text.js";
import { Connection, reasonOf } from "./connection.js";

/** @typedef {(why: string) => void} ProblemListener Told why the server is not answering, and "" once it is again. */
/** @typedef {Extract<Message, {type: "refused" | "error"}>} Refusal */

const REFRESH_MS = 2000;
const CLUBS_REFRESH_MS = 10_000;

/**
 * @typedef {object} SearchListener
 * @property {(searching: number) => void} counted How many are searching for this draw, the player included.
 * @property {(room: string) => void} matched
 * @property {() => void} replaced The player has begun another search elsewhere, so this one is over.
 * @property {(room: string) => void} racing There is no search, because the player has an unfinished quick match.
 * @property {(why: string) => void} barred The player is banned, or has declared itself a program.
 * @property {ProblemListener} problem
 */

/**
 * Stays in the quick-match queue until there is a rival.
 * @param {string} url
 * @param {Identity} identity
 * @param {1 | 3} draw
 * @param {SearchListener} listener
 * @returns {() => void} Leaves the queue.
 */
export function seekRival(url, identity, draw, { counted, matched, replaced, racing, barred, problem }) {
  let wasQueued = false;

  /** @param {Message} message */
  function received(message) {
    wasQueued ||= message.type === "seeking";
    if (message.type === "seeking" || message.type === "queue_size") counted(message.searching ?? 0);
    if (message.type === "matched") matched(message.room);
  }

  /** @param {Refusal} refusal */
  function ended(refusal) {
    const { code, key, params } = refusal;
    if (code === "replaced") replaced();
    else if (key === "refusal-banned" || key === "refusal-program-seeks") barred(reasonOf(refusal));
    else if (key !== "refusal-already-racing") return false;
    // The match was made as the connection dropped, and nobody has taken the seat.
    else if (wasQueued && params?.seat === "waiting") matched(String(params.room));
    else racing(String(params?.room));
    return true;
  }

  return subscribe(url, identity, { type: "seek", draw }, problem, received, ended).close;
}

/**
 * Keeps a page of the live games fresh.
 * @param {string} url
 * @param {Identity} identity
 * @param {number} page
 * @param {{listed: (live: Live, player: string) => void, problem: ProblemListener}} listener
 * @returns {() => void} Stops.
 */
export function followLive(url, identity, page, { listed, problem }) {
  const subscription = subscribe(url, identity, { type: "watch", page }, problem, (message) => {
    if (message.type === "live") listed(message, subscription.player());
  });
  return keepAsking(subscription, REFRESH_MS);
}

/**
 * Keeps the list of the player's clubs fresh. It does not make them count as here in any.
 * @param {string} url
 * @param {Identity} identity
 * @param {(clubs: ClubSummary[], player: string) => void} listed Not called while the server cannot say.
 * @returns {() => void} Stops.
 */
export function followClubs(url, identity, listed) {
  const subscription = subscribe(
    url,
    identity,
    { type: "clubs" },
    () => {},
    (message) => {
      if (message.type === "clubs") listed(message.clubs, subscription.player());
    },
  );
  return keepAsking(subscription, CLUBS_REFRESH_MS);
}

/**
 * While the tab is visible, and as soon as it becomes so.
 * @param {{askAgain: () => void, close: () => void}} subscription
 * @param {number} milliseconds
 */
function keepAsking(subscription, milliseconds) {
  const refresh = () => document.hidden || subscription.askAgain();
  const refreshing = setInterval(refresh, milliseconds);
  addEventListener("visibilitychange", refresh);
  return () => {
    clearInterval(refreshing);
    removeEventListener("visibilitychange", refresh);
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
 * @param {(refusal: Refusal) => boolean} ended Says whether it has dealt with a refusal for good. Others are retried.
 */
function subscribe(url, identity, question, problem, received, ended = () => false) {
  let lastId = 0;
  let player = "";
  const askAgain = () => connection.send({ ...question, id: ++lastId });
  const connection = new Connection(url, identity, {
    dropped: () => problem(t("connection-offline")),
    received(message) {
      if (message.type === "welcome") {
        player = message.player;
        return askAgain();
      }
      if (message.type === "refused" || message.type === "error") {
        if (ended(message)) return connection.close();
        connection.reopenLater();
        return problem(reasonOf(message));
      }
      problem("");
      received(message);
    },
  });
  connection.open();
  return { askAgain, player: () => player, close: () => connection.close() };
}
