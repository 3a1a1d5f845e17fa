/** Phrases that several screens share. */

/** @import { Snapshot } from "../protocol.js" */

/**
 * @param {Snapshot} room
 * @param {number} seat
 */
export const nameAt = (room, seat) => room.seats[seat]?.name ?? "Free seat";

/** @param {Snapshot} room */
export function describeGame({ mode, rules, deal }) {
  const draw = `Draw ${rules.draw}`;
  if (deal === null) return draw;
  return `${draw} · ${mode === "solo" ? "Deal" : "Friendly, deal"} #${deal}`;
}

/**
 * The time played, as `12:05`.
 * @param {Snapshot} room
 * @param {number} now
 */
export function timePlayed({ clock }, now) {
  const running = Math.max(0, now - (clock.since ?? now));
  const seconds = Math.floor((clock.elapsed + running) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {number} deadline
 * @param {number} now
 */
export const secondsUntil = (deadline, now) => Math.max(0, Math.ceil((deadline - now) / 1000));
