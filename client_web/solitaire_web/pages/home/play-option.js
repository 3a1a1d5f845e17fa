/** The large buttons of the home screen: an icon, a title and a line of detail. */

/** @import { IconName } from "../../ui/icons.js" */
import { link } from "../../app/router.js";
import { el } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";

/** @type {(name: IconName, title: string, detail: string) => Element[]} */
const content = (name, title, detail) => [
  icon(name),
  el("span", {}, el("strong", {}, title), el("small", {}, detail)),
];

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 * @param {() => void} start
 */
export function playOption(name, title, detail, start) {
  const attributes = { type: "button", class: "play-option", "aria-label": title };
  const element = el("button", attributes, ...content(name, title, detail));
  element.addEventListener("click", start);
  return element;
}

/** @type {(path: string, name: IconName, title: string, detail: string) => HTMLAnchorElement} */
export const optionLink = (path, name, title, detail) =>
  link(path, { class: "button play-option" }, ...content(name, title, detail));
