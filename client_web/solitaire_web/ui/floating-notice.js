/** A notice that outlasts its screen, for a player who may be on their way to another. */

import { t } from "../i18n/text.js";
import { el } from "./element.js";
import { iconButton } from "./icons.js";

const NOTICE_MS = 8000;

/** @param {string} words */
export function showNotice(words) {
  const notice = add(words);
  setTimeout(() => remove(notice), NOTICE_MS);
}

/** For what the player must not miss: it stays until they close it. @param {string} words */
export function showLastingNotice(words) {
  const notice = add(words);
  notice.append(iconButton("close", t("advice-dismiss"), () => remove(notice), "bare"));
}

/** @param {string} words */
function add(words) {
  for (const old of document.querySelectorAll(".notice.floating")) {
    if (old.firstChild?.textContent === words) old.remove();
  }
  const notice = el("p", { class: "notice urgent floating", role: "alert" }, el("span", {}, words));
  document.body.classList.add("with-floating");
  return document.body.appendChild(notice);
}

/** @param {Element} notice */
function remove(notice) {
  notice.remove();
  document.body.classList.toggle("with-floating", Boolean(document.querySelector(".notice.floating")));
}
