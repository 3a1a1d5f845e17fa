/** Who won, and why the game ended. */

/** @import { Result, Snapshot } from "../protocol.js" */
/** @import { Visit } from "../net/visit.js" */
/** @import { Part } from "./room.js" */
import { button, el, setText } from "../ui/element.js";
import { go } from "../ui/router.js";
import { playAnother } from "./controls.js";
import { nameAt, timePlayed } from "./words.js";

/** @type {Record<Result["reason"], (winners: string, losers: string) => string>} */
const REASONS = {
  out: (winners) => `${winners} played all 52 cards.`,
  blocked: () => "Nobody could go on, so the highest score wins.",
  stalled: () => "Nobody made progress for two minutes, so the highest score wins.",
  resigned: (_, losers) => `${losers} resigned.`,
  abandoned: (_, losers) => `${losers} left the game.`,
};

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function result(visit) {
  const [title, why, figures] = [el("h1"), el("p"), el("p", { class: "figures" })];
  const again = button("Play again", () => visit.table && playAnother(visit.table.room), "primary");
  const home = button("Home", () => go(""));
  const choices = el("div", { class: "row" }, again, home);
  const element = el(
    "section",
    { class: "panel overlay result", role: "alert" },
    title,
    why,
    figures,
    choices,
  );
  return {
    element,
    update(room) {
      element.hidden = !room.result;
      if (!room.result) return;
      again.hidden = room.seat === null;
      setText(again, room.mode === "solo" ? "New deal" : "New race");
      setText(title, headline(room, room.result));
      setText(why, explanation(room, room.result));
      setText(figures, `${tally(room)} · ${timePlayed(room, visit.now())}`);
    },
  };
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
function headline(room, { winners }) {
  if (!winners.length) return "Game over";
  if (winners.length > 1) return "It’s a tie";
  return winners[0] === room.seat ? "You win!" : `${nameAt(room, winners[0])} wins`;
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
function explanation(room, { winners, reason }) {
  const names = (/** @type {number[]} */ seats) =>
    seats.map((seat) => (seat === room.seat ? "You" : nameAt(room, seat))).join(" and ");
  const losers = [...room.seats.keys()].filter((seat) => !winners.includes(seat));
  return REASONS[reason](names(winners), names(losers));
}

/** @param {Snapshot} room */
function tally(room) {
  if (room.mode !== "solo")
    return room.scores.map((score, seat) => `${nameAt(room, seat)} ${score}`).join(" · ");
  const moves = `${room.moves} ${room.moves === 1 ? "move" : "moves"}`;
  return room.rules.scoring === "none" ? moves : `${room.scores[0]} points · ${moves}`;
}
