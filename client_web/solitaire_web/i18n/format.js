/** Numbers, lists, dates and times, as the catalogue's language writes them. */

import { VARIANT } from "./language.js";
import { isolated, t } from "./text.js";

/** The English catalogue is British, and so are its lists and the days of its calendar. */
const REGIONAL = VARIANT === "en" ? "en-GB" : VARIANT;

const DIGITS = new Intl.NumberFormat(VARIANT, { useGrouping: false });
const TWO_DIGITS = new Intl.NumberFormat(VARIANT, { minimumIntegerDigits: 2 });

/** From 1, for Monday, to 7. Not every browser knows it. @type {number} */
export const FIRST_WEEKDAY = Object(new Intl.Locale(REGIONAL)).getWeekInfo?.().firstDay ?? 1;

export const HAS_DECIMAL_COMMA = (0.5).toLocaleString(VARIANT).includes(",");

/** With no separators, as a score, a rating or a deal's number is written. @param {number} value */
export const numeral = (value) => DIGITS.format(value || 0);

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(VARIANT, { style: "percent" });

/** As `Ada, Bo and Cy`. @param {string[]} names */
export const allNames = (names) => new Intl.ListFormat(REGIONAL).format(names.map(isolated));

/** As `U or Z`. @param {string[]} items */
export const anyOf = (items) => new Intl.ListFormat(REGIONAL, { type: "disjunction" }).format(items);

/** @typedef {string | false | 0 | null | undefined} Optional Text, or something falsy that is left out. */

/** @param {Optional[]} items */
const present = (items) => items.flatMap((item) => item || []);

/** As `Ada 3, Bo 5`. @param {Optional[]} items */
export const commaList = (items) => present(items).join(t("between-items"));

/** As `Draw 3 · Vegas scoring`. @param {Optional[]} items */
export const facts = (items) => present(items).join(t("between-facts"));

/** Whole sentences, one after another. @param {Optional[]} items */
export const sentences = (items) => present(items).join(t("between-sentences"));

/**
 * @param {string} day In UTC, as `2030-01-31`.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dayInWords = (day, parts = { day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(REGIONAL, { ...parts, timeZone: "UTC" });

/** @param {number} instant */
export const dateOf = (instant) => new Date(instant).toLocaleDateString(VARIANT, { dateStyle: "medium" });

/** @param {number} instant */
export const dateAndTimeOf = (instant) =>
  new Date(instant).toLocaleString(VARIANT, { dateStyle: "medium", timeStyle: "short" });

/** As `12:05`. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return t("duration", {
    minutes: numeral(Math.floor(seconds / 60)),
    seconds: TWO_DIGITS.format(seconds % 60),
  });
}

/** As `09:12:05`. @param {number} milliseconds Less than a day. */
export const longDuration = (milliseconds) =>
  new Date(milliseconds).toLocaleTimeString(REGIONAL, {
    timeStyle: "medium",
    hourCycle: "h23",
    timeZone: "UTC",
  });
