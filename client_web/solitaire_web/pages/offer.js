/** @import { Screen } from "../app/router.js" */

import { link, redirect } from "../app/router.js";
import { t } from "../i18n/text.js";
import { button, el } from "../ui/element.js";

/**
 * Shown when the player comes back to an address that starts something. Its button follows the address afresh.
 * @param {string} title
 * @param {string} detail
 * @param {string} label
 * @param {string} path
 * @returns {Screen}
 */
export function offerScreen(title, detail, label, path) {
  const start = button(label, () => redirect(path), "primary");
  const panel = el(
    "section",
    { class: "panel centred" },
    el("h1", {}, title),
    el("p", {}, detail),
    el("div", { class: "next" }, start, link("", { class: "button" }, t("problem-back"))),
  );
  return { element: el("main", { class: "quick" }, panel) };
}
