/** Days in UTC, written as the server writes them: `2030-01-31`. So written, they sort as text. */

export const DAY_MS = 86_400_000;

/**
 * The first day of this day's month, or of one so many months on.
 * @param {string} day
 */
export function monthOf(day, later = 0) {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later));
}

/** @param {string} month Its first day. */
export function daysIn(month) {
  const start = Date.parse(month);
  const length = (Date.parse(monthOf(month, 1)) - start) / DAY_MS;
  return Array.from({ length }, (_, index) => dayAt(start + index * DAY_MS));
}

/** @param {number} instant */
const dayAt = (instant) => new Date(instant).toISOString().slice(0, 10);
