/** The bar above the table: who is playing, their scores, and the clock. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Visit } from "../net/visit.js" */
/** @import { Part } from "./room.js" */
import { el, setText } from "../ui/element.js";
import { nameAt, timePlayed } from "./words.js";

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function scoreboard(visit) {
  const clock = el("span", { class: "clock", role: "timer" });
  const element = el("header", { class: "bar scoreboard" }, clock);
  /** @type {Part[]} */
  let plates = [];
  return {
    element,
    update(room) {
      if (!plates.length) {
        plates = room.seats.map((_, seat) => namePlate(visit, seat));
        element.append(...plates.map((plate) => plate.element));
      }
      for (const plate of plates) plate.update(room);
      setText(clock, timePlayed(room, visit.now()));
    },
  };
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @returns {Part}
 */
function namePlate(visit, seat) {
  const name = el("bdi", { class: "name" });
  const state = el("span", { class: "state" });
  const score = el("strong", { class: "score" });
  const who = el("div", { class: "who" }, name, state);
  const element = el("div", { class: "plate", "data-seat": String(seat) }, score, who);
  return {
    element,
    update(room) {
      element.classList.toggle("near", seat === (room.seat ?? 0));
      score.hidden = room.rules.scoring === "none" && room.mode === "solo";
      setText(score, String(room.scores[seat]));
      setText(name, nameAt(room, seat));
      setText(state, stateOf(room, seat, visit.presence?.away_since[seat] != null));
    },
  };
}

/**
 * @param {Snapshot} room
 * @param {number} seat
 * @param {boolean} away
 */
function stateOf(room, seat, away) {
  const player = room.seats[seat];
  if (player?.resigned) return "resigned";
  if (away) return "away";
  if (room.phase === "waiting" && player?.ready) return "ready";
  if (room.phase === "playing" && player?.blocked) return "no moves";
  if (room.phase === "playing" && player?.stuck) return "stuck";
  return seat === room.seat && room.mode !== "solo" ? "you" : "";
}
