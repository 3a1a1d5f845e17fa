/** A game of turns: whose turn it is, how long it has left, and ending it. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Visit } from "../../net/room-client.js" */
/** @import { Command } from "./commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { sound } from "../../art/sounds.js";
import { duration, nameAt, secondsUntil } from "../../i18n/phrases.js";
import { el, setText } from "../../ui/element.js";
import { warning } from "./notices.js";

const HURRY_SECONDS = 15;
const FIRST_TURN = "Your turn. It ends when you draw.";
export const NOT_YOUR_TURN = "It is not your turn.";

/**
 * Whose turn it is, as the player knows it: a draw ends theirs before the server has answered.
 * @param {Visit} visit
 */
export function whoseTurn({ table }) {
  if (table?.room.phase !== "playing" || table.room.turn === null) return null;
  const { turn, seat } = table.room;
  return turn === seat && table.pending.some(({ type }) => type === "draw") ? 1 - turn : turn;
}

/** @param {Visit} visit */
export const isOwnTurn = (visit) => whoseTurn(visit) !== null && whoseTurn(visit) === visit.table?.room.seat;

/**
 * Whether the player has to wait for their turn.
 * @param {Visit} visit
 */
export const mustWait = (visit) =>
  whoseTurn(visit) !== null && visit.table?.room.seat !== null && !isOwnTurn(visit);

/**
 * @param {Snapshot} room
 * @param {number} turn
 */
const turnInWords = (room, turn) => (turn === room.seat ? "Your turn" : `${nameAt(room, turn)}’s turn`);

/**
 * Takes the place of the game's clock while there is a turn.
 * @param {Visit} visit
 * @returns {Part}
 */
export function turnClock(visit) {
  const [whose, left] = [el("strong"), el("small", { role: "timer" })];
  const element = el("div", { class: "reading turn" }, whose, left);
  return {
    element,
    update(room) {
      const turn = whoseTurn(visit);
      element.hidden = turn === null;
      if (turn === null) return;
      element.classList.toggle("own", turn === room.seat);
      // A long name would not fit, and a player has only the one rival.
      setText(whose, mustWait(visit) ? "Their turn" : turnInWords(room, turn));
      setText(left, `${duration(1000 * secondsUntil(room.clock.deadline ?? 0, visit.now()))} left`);
    },
  };
}

/**
 * Calls each turn, warns before the player's own runs out, and says when one has.
 * @param {Visit} visit
 * @param {Record<"say" | "unsay" | "announce", (words: string) => void>} voices `say` is also seen.
 * @returns {Part}
 */
export function turnCalls(visit, { say, unsay, announce }) {
  const hurry = warning(({ clock }) => {
    const left = secondsUntil(clock.deadline ?? 0, visit.now());
    return isOwnTurn(visit) && left <= HURRY_SECONDS ? `Your turn ends in ${left} s.` : "";
  }, announce);
  /** @type {number | null} */
  let called = null;
  let explained = false;

  return {
    element: hurry.element,
    update(room) {
      hurry.update(room);
      const turn = room.phase === "playing" ? room.turn : null;
      if (turn === null || turn === called) return;
      called = turn;
      unsay(turn === room.seat ? NOT_YOUR_TURN : FIRST_TURN);
      if (turn !== room.seat) return announce(`${turnInWords(room, turn)}.`);
      sound("notice");
      if (explained) announce("Your turn.");
      else say(FIRST_TURN);
      explained = true;
    },
    happened({ action, seat, result }, room) {
      if (action !== "time_out" || result || seat == null) return;
      explained = true; // Or the explanation would cover this news.
      if (seat === room.seat) say("Your time ran out. Twice in a row loses the game.");
      else say(`${nameAt(room, seat)}’s time ran out.`);
    },
  };
}

/**
 * Unlike a press on the stock, it also passes when there is nothing to draw.
 * @param {Visit} visit
 * @returns {Command}
 */
export const endTurnCommand = (visit) => ({
  label: "End turn",
  icon: "right",
  keys: ["E"],
  look: "primary",
  shown: ({ seat }) => seat !== null && whoseTurn(visit) !== null,
  enabled: () => isOwnTurn(visit),
  run: () => visit.play({ type: "draw" }),
});
