/** How to play: the rules in pictures, a practice board, tips and the odds. */

import { link } from "../app/router.js";
/** @import { Chapter } from "../learn/chapters.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { Screen } from "../app/router.js" */
import { DOUBLE, KLONDIKE, ODDS, STRATEGY } from "../learn/chapters.js";
import { OTHER_RULES } from "../learn/other-games.js";
import { drawPicture } from "../learn/pictures.js";
import { practice } from "../learn/practice.js";
import { GAMES, OTHER_GAMES } from "../rules/games.js";
import { button, el, focusOn } from "../ui/element.js";

/** @type {(title: string, lead: string, body: HTMLElement) => HTMLElement} */
const section = (title, lead, body) =>
  el("section", {}, el("h2", {}, title), el("p", { class: "intro" }, lead), body);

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

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function learnScreen({ query }) {
  const game = OTHER_GAMES.find((name) => name === query.get("game")?.toLowerCase());
  return game ? rulesOf(game) : overview();
}

/**
 * @param {keyof typeof OTHER_RULES} game
 * @returns {Screen}
 */
function rulesOf(game) {
  const [{ title }, { lead, points }] = [GAMES[game], OTHER_RULES[game]];
  const play = link(`solo?game=${game}`, { class: "button primary" }, `Play ${title}`);
  const element = el(
    "main",
    { class: "learn" },
    el("h1", {}, `How to play ${title}`),
    el("nav", { "aria-label": "Games" }, play, link("more", { class: "button" }, "More games")),
    chapter({ title: "The rules", lead, points }),
  );
  return { element };
}

/** @returns {Screen} */
function overview() {
  const board = practice();
  const others = OTHER_GAMES.map((game) =>
    link(`learn?game=${game}`, { class: "button" }, GAMES[game].title),
  );
  const sections = [
    chapter(KLONDIKE),
    chapter(DOUBLE),
    section("Practice", "Try it here. Nothing is timed or counted.", board.element),
    chapter(STRATEGY),
    chapter(ODDS),
    section("More games", "Each has its own page of rules.", el("div", { class: "others" }, ...others)),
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
