/** The masthead above every screen but the table. */

/** @import { Screen } from "../app/router.js" */
/** @import { IconName } from "./icons.js" */
import { link } from "../app/router.js";
import { t } from "../i18n/text.js";
import { el } from "./element.js";
import { icon, iconButton } from "./icons.js";
import { needsServer } from "./needs-server.js";
import { openSettings } from "./settings.js";

/** @type {() => [path: string, label: string, icon: IconName][]} */
const allSections = () => [
  ["", t("site-play"), "card"],
  ["watch", t("site-watch"), "eye"],
  ["leaders", t("site-leaders"), "cup"],
  ["learn", t("site-learn"), "book"],
  ["stats", t("site-statistics"), "chart"],
];

/** The sections that work with no connection. */
const LOCAL = ["", "learn"];

export const emblem = () => el("img", { src: import.meta.resolve("../art/icon.svg"), alt: "" });

/**
 * @param {string | null} here The path of the section that the screen belongs to.
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withMasthead(here, screen) {
  const sections = allSections().map(([path, label, name]) =>
    needsServer(
      link(path, path === here ? { "aria-current": "page" } : {}, icon(name), label),
      !LOCAL.includes(path),
    ),
  );
  const masthead = el(
    "header",
    { class: "masthead" },
    link("", { class: "brand" }, emblem(), el("span", {}, t("site-name"))),
    el("nav", { "aria-label": t("site-navigation") }, ...sections),
    iconButton("settings", t("site-settings"), openSettings, "bare"),
  );
  return { ...screen, element: el("div", { class: "site" }, masthead, screen.element) };
}
