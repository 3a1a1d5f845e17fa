/** A game of turns: its clock, its notices, and ending a turn. */

/** @import { Part, RoomContext } from "../part.js" */
/** @import { Command } from "./command-bar.js" */
import { sound } from "../../art/sounds.js";
import { duration } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { el, setHidden, setText } from "../../ui/element.js";
import { pauseIn, secondsUntil } from "../clock.js";
import { isOwnTurn, isSeated } from "../own-seat.js";
import { warning } from "./notices.js";

const HURRY_SECONDS = 15;

/**
 * Takes the place of the game's clock while there is a turn.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function turnClock({ client, mode }) {
  const [whose, left] = [el("strong"), el("small", { role: "timer" })];
  const element = el("div", { class: "readout turn" }, whose, left);
  return {
    element,
    update(room) {
      const turn = mode.whoseTurn(client);
      setHidden(element, turn === null);
      if (turn === null) return;
      element.classList.toggle("own", turn === room.seat);
      // A long name would not fit, and a player has only the one rival.
      if (room.seat === null) setText(whose, t("turn-of", { name: nameAt(room, turn) }));
      else setText(whose, turn === room.seat ? t("turn-yours") : t("turn-theirs"));
      const { deadline, pause } = room.clock;
      const seconds = pause ? secondsUntil(pause.left ?? 0, 0) : secondsUntil(deadline ?? 0, client.now());
      const time = duration(1000 * seconds);
      setText(left, room.rules.no_clock ? t("rules-no-clock") : t("turn-time-left", { time }));
    },
  };
}

/**
 * Announces each turn, warns before the player's own runs out, and says when one has.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function turnNotices(context) {
  const { client, say, retract, announce } = context;
  const hurry = warning(({ clock }) => {
    if (!clock.deadline) return "";
    const seconds = secondsUntil(clock.deadline, client.now());
    return isOwnTurn(context) && seconds <= HURRY_SECONDS ? t("turn-hurry", { seconds }) : "";
  }, announce);
  /** @type {number | null} */
  let announced = null;
  let explained = false;

  return {
    element: hurry.element,
    update(room) {
      hurry.update?.(room);
      const turn = room.phase === "playing" ? room.turn : null;
      if (turn === null || turn === announced) return;
      announced = turn;
      retract(turn === room.seat ? t("refusal-not-your-turn") : t("turn-first"));
      if (turn !== room.seat) return announce(t("turn-announce", { name: nameAt(room, turn) }));
      sound("notice");
      if (explained) announce(t("turn-announce-yours"));
      else say(t("turn-first"));
      explained = true;
    },
    happened({ action, seat, result }, room) {
      if (action !== "time_out" || result || seat == null) return;
      explained = true; // Or the explanation would cover this news.
      if (seat === room.seat) say(t("turn-you-timed-out"));
      else say(t("turn-timed-out", { name: nameAt(room, seat) }));
    },
  };
}

/**
 * Unlike a press on the stock, it also passes when there is nothing to draw.
 * @param {RoomContext} context
 * @returns {Command}
 */
export const endTurnCommand = (context) => ({
  label: t("turn-end"),
  icon: "right",
  keys: ["E"],
  className: "primary",
  shown: (room) => isSeated(room) && room.phase === "playing",
  enabled: (room) => isOwnTurn(context) && !pauseIn(room),
  run: () => context.client.play({ type: "draw" }),
});
