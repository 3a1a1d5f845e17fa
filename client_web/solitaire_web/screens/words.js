/** Phrases that several screens share. */

/** @import { Options, Snapshot } from "../protocol.js" */
import { dayInWords } from "../table/days.js";

/**
 * @param {Snapshot} room
 * @param {number} seat
 */
export const nameAt = (room, seat) => room.seats[seat]?.name ?? "Free seat";

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Pick<Snapshot, "mode" | "rules" | "deal" | "daily">} game */
export function describeGame({ mode, rules, deal, daily }) {
  const draw = `Draw ${rules.draw}`;
  if (daily) return `${draw} · Daily deal, ${dayInWords(daily)}`;
  if (deal === null) return draw;
  return `${draw} · ${mode === "solo" ? "Deal" : "Friendly, deal"} #${deal}`;
}

/** @param {Snapshot} room */
export const assistedWarning = ({ daily }) =>
  `Asking marks this game as assisted${daily ? ", which keeps it off the day’s best attempts" : ""}.`;

/** @param {Options} rules */
export function describeRules({ scoring, timed, passes, take_back }) {
  const phrases = [
    { standard: timed ? "Timed scoring" : "Standard scoring", vegas: "Vegas scoring", none: "No score" }[
      scoring ?? "standard"
    ],
    passes && (passes === 1 ? "1 pass" : `${passes} passes`),
    !take_back && "no cards back",
  ];
  return phrases.filter(Boolean).join(" · ");
}

/** @param {number} instant */
export const moment = (instant) =>
  new Date(instant).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

/**
 * As `12:05`.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Snapshot} room
 * @param {number} now
 */
export const millisecondsPlayed = ({ clock }, now) => clock.elapsed + Math.max(0, now - (clock.since ?? now));

/**
 * @param {number} deadline
 * @param {number} now
 */
export const secondsUntil = (deadline, now) => Math.max(0, Math.ceil((deadline - now) / 1000));
