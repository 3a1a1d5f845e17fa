/** Phrases that several screens share. */

/** @import { Options, Seat, Snapshot } from "../protocol.js" */
import { dayInWords } from "../pages/parts/days.js";
import { shortName } from "../rules/games.js";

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
  const name = shortName(rules);
  if (daily) return `${name} · Daily deal, ${dayInWords(daily)}`;
  if (deal === null) return name;
  return `${name} · ${mode === "solo" ? "Deal" : "Friendly, deal"} #${deal}`;
}

/**
 * Such as `Rated race · Draw 1`.
 * @param {Pick<Snapshot, "mode" | "rules" | "rated" | "seats"> & Partial<Pick<Snapshot, "deal">>} game
 */
export function describeRoom({ mode, rules, rated, seats, deal = null }) {
  const race = seats.length > 2 ? `Race of ${seats.length}` : "Race";
  const kind = { solo: "Solo", turns: "Turns", race: rated ? "Rated race" : race }[mode];
  return `${kind} · ${describeGame({ mode, rules, deal, daily: null })}`;
}

/** @param {string[]} names */
export const together = (names) => new Intl.ListFormat("en-GB").format(names);

export const PROVISIONAL = "A question mark means fewer than five rated games.";

/** @param {{rating: number, provisional: boolean}} standing */
export const ratingInWords = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/**
 * What anyone should know of a player besides their name: that it is a bot, or their rating.
 * @param {Seat | null} player
 */
export const labelOf = (player) => (player?.bot ? "bot" : String(player?.rating ?? ""));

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
