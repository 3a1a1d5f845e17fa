/** The masthead above every screen but the table. */

import { link, urlOf } from "../app/router.js";
/** @import { IconName } from "./icons.js" */
/** @import { Screen } from "../app/router.js" */
import { el } from "./element.js";
import { icon, iconButton } from "./icons.js";
import { openSettings } from "./settings.js";

/** @type {[path: string, label: string, icon: IconName][]} */
const SECTIONS = [
  ["", "Play", "card"],
  ["watch", "Watch", "eye"],
  ["leaders", "Leaders", "cup"],
  ["learn", "Learn", "book"],
  ["stats", "Statistics", "chart"],
];

/**
 * @param {string | null} here The path of the section that the screen belongs to.
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withMasthead(here, screen) {
  const emblem = el("img", { src: urlOf("art/icon.svg"), alt: "" });
  const sections = SECTIONS.map(([path, label, name]) =>
    link(path, path === here ? { "aria-current": "page" } : {}, icon(name), label),
  );
  const masthead = el(
    "header",
    { class: "masthead" },
    link("", { class: "brand" }, emblem, el("span", {}, "Double Solitaire")),
    el("nav", { "aria-label": "Site" }, ...sections),
    iconButton("settings", "Settings", openSettings, "bare"),
  );
  return { element: el("div", { class: "site" }, masthead, screen.element), leave: () => screen.leave?.() };
}
