/** The tab's title: the screen's name, or news for a player who is looking at another tab. */

import { facts } from "../i18n/format.js";
import { t } from "../i18n/text.js";

let [name, news] = ["", ""];

function write() {
  document.title = facts([...new Set([news ? t("tab-news", { news }) : name, t("site-name")])]);
}

/** @param {string} words */
export function nameTab(words) {
  name = words;
  write();
}

/** @param {string} words Shown only in the background, until the player comes back or they are replaced by "". */
export function alertInTab(words) {
  const shown = document.hidden ? words : "";
  if (shown === news) return;
  news = shown;
  write();
}

addEventListener("visibilitychange", () => alertInTab(""));
