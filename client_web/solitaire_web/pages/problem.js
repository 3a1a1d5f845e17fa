/** @import { Screen } from "../app/router.js" */

import { link } from "../app/router.js";
import { t } from "../i18n/text.js";
import { el } from "../ui/element.js";
import { withMasthead } from "../ui/masthead.js";

/**
 * Shown in place of a screen that cannot be reached.
 * @param {string} why
 * @returns {Screen}
 */
export function problemScreen(why) {
  const panel = el(
    "section",
    { class: "panel" },
    el("h1", {}, t("problem-title")),
    el("p", { role: "alert" }, why),
    link("", { class: "button primary" }, t("problem-back")),
  );
  return withMasthead(null, { element: el("main", { class: "problem" }, panel) });
}
