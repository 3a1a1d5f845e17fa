/** Which language the page speaks: the one chosen in Settings, or else the first of the browser's that it has. */

import { recall } from "../app/storage.js";

/** Each folder of the catalogue, and what its language calls itself. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pt: "Português",
  ja: "日本語",
  "zh-Hans": "简体中文",
};

const primaryOf = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];

/** @param {readonly string[]} wanted Language tags, the most wanted first. */
export const firstSpoken = (wanted) =>
  wanted.flatMap((tag) => Object.keys(LANGUAGES).filter((own) => primaryOf(own) === primaryOf(tag)))[0] ??
  "en";

export const LOCALE = firstSpoken([recall("language") ?? "", ...navigator.languages]);

document.documentElement.lang = LOCALE;
