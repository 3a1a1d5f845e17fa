/** A game of turns: whose turn it is, how long it has left, and ending it. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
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
 * @param {RoomClient} client
 */
export function whoseTurn({ state }) {
  if (state?.room.phase !== "playing" || state.room.turn === null) return null;
  const { turn, seat } = state.room;
  return turn === seat && state.pending.some(({ type }) => type === "draw") ? 1 - turn : turn;
}

/** @param {RoomClient} client */
export const isOwnTurn = (client) => whoseTurn(client) !== null && whoseTurn(client) === client.room?.seat;

/**
 * Whether the player has to wait for their turn.
 * @param {RoomClient} client
 */
export const mustWait = (client) =>
  whoseTurn(client) !== null && client.room?.seat !== null && !isOwnTurn(client);

/**
 * @param {Snapshot} room
 * @param {number} turn
 */
const turnInWords = (room, turn) => (turn === room.seat ? "Your turn" : `${nameAt(room, turn)}’s turn`);

/**
 * Takes the place of the game's clock while there is a turn.
 * @param {RoomClient} client
 * @returns {Part}
 */
export function turnClock(client) {
  const [whose, left] = [el("strong"), el("small", { role: "timer" })];
  const element = el("div", { class: "readout turn" }, whose, left);
  return {
    element,
    update(room) {
      const turn = whoseTurn(client);
      element.hidden = turn === null;
      if (turn === null) return;
      element.classList.toggle("own", turn === room.seat);
      // A long name would not fit, and a player has only the one rival.
      setText(whose, mustWait(client) ? "Their turn" : turnInWords(room, turn));
      setText(left, `${duration(1000 * secondsUntil(room.clock.deadline ?? 0, client.now()))} left`);
    },
  };
}

/**
 * Calls each turn, warns before the player's own runs out, and says when one has.
 * @param {RoomClient} client
 * @param {Record<"say" | "retract" | "announce", (words: string) => void>} voices `say` is also seen.
 * @returns {Part}
 */
export function turnNotices(client, { say, retract, announce }) {
  const hurry = warning(({ clock }) => {
    const left = secondsUntil(clock.deadline ?? 0, client.now());
    return isOwnTurn(client) && left <= HURRY_SECONDS ? `Your turn ends in ${left} s.` : "";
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
      retract(turn === room.seat ? NOT_YOUR_TURN : FIRST_TURN);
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
 * @param {RoomClient} client
 * @returns {Command}
 */
export const endTurnCommand = (client) => ({
  label: "End turn",
  icon: "right",
  keys: ["E"],
  className: "primary",
  shown: ({ seat }) => seat !== null && whoseTurn(client) !== null,
  enabled: () => isOwnTurn(client),
  run: () => client.play({ type: "draw" }),
});
