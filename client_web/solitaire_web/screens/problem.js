/** @import { Screen } from "../ui/router.js" */
import { el } from "../ui/element.js";
import { urlOf } from "../ui/router.js";

/**
 * Shown in place of a game that cannot be entered.
 * @param {string} why
 * @returns {Screen}
 */
export function problemScreen(why) {
  const panel = el(
    "section",
    { class: "panel" },
    el("h1", {}, "No game here"),
    el("p", { role: "alert" }, why),
    el("a", { href: urlOf("") }, "Back to the start"),
  );
  return { element: el("main", { class: "home" }, panel) };
}
