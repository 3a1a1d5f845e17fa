/** How to play: the rules in pictures, a practice board, tips and the odds. */

/** @import { Chapter } from "../learn/chapters.js" */
/** @import { Screen } from "../ui/router.js" */
import { DOUBLE, KLONDIKE, ODDS, STRATEGY } from "../learn/chapters.js";
import { drawPicture } from "../learn/pictures.js";
import { practice } from "../learn/practice.js";
import { button, el, focusOn } from "../ui/element.js";

/** @type {(title: string, lead: string, body: HTMLElement) => HTMLElement} */
const section = (title, lead, body) =>
  el("section", {}, el("h2", {}, title), el("p", { class: "gist" }, lead), body);

/** @param {Chapter["points"][number]} point */
const point = ({ title, text, picture }) =>
  el("li", {}, picture ? drawPicture(picture) : "", el("h3", {}, title), el("p", {}, text));

/** @param {Chapter} chapter */
const chapter = ({ title, lead, points }) =>
  section(title, lead, el("ul", { class: "points" }, ...points.map(point)));

/** @param {HTMLElement} part */
function shortcut(part) {
  const heading = /** @type {HTMLElement} */ (part.firstChild);
  return button(heading.textContent, () => {
    heading.scrollIntoView();
    focusOn(heading);
  });
}

/** @returns {Screen} */
export function learnScreen() {
  const board = practice();
  const sections = [
    chapter(KLONDIKE),
    chapter(DOUBLE),
    section("Practice", "Try it here. Nothing is timed or counted.", board.element),
    chapter(STRATEGY),
    chapter(ODDS),
  ];
  const element = el(
    "main",
    { class: "learn" },
    el("h1", {}, "How to play"),
    el("nav", { "aria-label": "On this page" }, ...sections.map(shortcut)),
    ...sections,
  );
  return { element, leave: board.leave };
}
