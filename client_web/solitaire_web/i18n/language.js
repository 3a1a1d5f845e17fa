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
const firstSpoken = (wanted) =>
  wanted.flatMap((tag) => Object.keys(LANGUAGES).filter((own) => primaryOf(own) === primaryOf(tag)))[0] ??
  "en";

/** @param {string} choice In Settings. Empty for the browser's. */
export const languageFor = (choice) => firstSpoken([choice, ...navigator.languages]);

export const LOCALE = languageFor(recall("language") ?? "");

/** Taiwan's dates, say, do not suit the simplified script. A browser may also give a tag that `Intl` rejects. */
function isVariant(/** @type {string} */ tag) {
  try {
    const [wanted, own] = [tag, LOCALE].map((each) => new Intl.Locale(each).maximize());
    return wanted.language === own.language && wanted.script === own.script;
  } catch {
    return false;
  }
}

/** For numbers, plurals and dates: the browser's variant of the language, such as `es-MX`. English has only one. */
export const VARIANT = (LOCALE !== "en" && navigator.languages.find(isVariant)) || LOCALE;

document.documentElement.lang = LOCALE;
