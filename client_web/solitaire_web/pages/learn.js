/** How to play: the rules in pictures, a practice board, tips and the odds. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { Chapter } from "../learn/chapters.js" */
import { go, link } from "../app/router.js";
import { t } from "../i18n/text.js";
import {
  houseChapter,
  klondikeChapter,
  oddsChapter,
  raceChapter,
  strategyChapter,
} from "../learn/chapters.js";
import { klondikeLessons } from "../learn/lessons.js";
import { nertsChapter, nertsLessons } from "../learn/nerts.js";
import { OTHER_RULES } from "../learn/other-games.js";
import { drawPicture } from "../learn/pictures.js";
import { practice } from "../learn/practice.js";
import { OTHER_GAMES, titleOf } from "../rules/games.js";
import { button, el, focusOn } from "../ui/element.js";
import { openNertsChoice } from "./parts/opponents.js";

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
  const asked = query.get("game")?.toLowerCase();
  if (asked === "nerts") return rulesOfNerts();
  const game = OTHER_GAMES.find((name) => name === asked);
  return game ? rulesOf(game) : overview();
}

/**
 * @param {keyof typeof OTHER_RULES} game
 * @returns {Screen}
 */
function rulesOf(game) {
  const { lead, points } = OTHER_RULES[game]();
  const play = link(`solo?game=${game}`, { class: "button primary" }, t("more-play", { game }));
  const element = el(
    "main",
    { class: "learn" },
    el("h1", {}, t("learn-title-of", { game })),
    el("nav", { "aria-label": t("learn-games") }, play, link("more", { class: "button" }, t("more-title"))),
    chapter({ title: t("learn-rules"), lead, points }),
  );
  return { element };
}

/** @returns {Screen} */
function rulesOfNerts() {
  const game = "nerts";
  const choose = () => openNertsChoice((opponents) => go("", { type: "create", ...opponents }));
  const board = practice(nertsLessons(), button(t("more-play", { game }), choose));
  const lessons = section(t("practice-title"), t("practice-nerts-lead"), board.element);
  const element = el(
    "main",
    { class: "learn" },
    el("h1", {}, t("learn-title-of", { game })),
    el(
      "nav",
      { "aria-label": t("learn-contents") },
      button(t("more-play", { game }), choose, "primary"),
      shortcut(lessons),
    ),
    chapter(nertsChapter()),
    lessons,
  );
  return { ...board, element };
}

/** @returns {Screen} */
function overview() {
  const board = practice(klondikeLessons(), link("solo", { class: "button" }, t("practice-play")));
  const toNerts = link("learn?game=nerts", { class: "button" }, t("more-rules-of", { game: "nerts" }));
  const others = OTHER_GAMES.map((game) => link(`learn?game=${game}`, { class: "button" }, titleOf(game)));
  const sections = [
    chapter(klondikeChapter()),
    chapter(raceChapter()),
    section(t("practice-title"), t("practice-lead"), board.element),
    chapter(houseChapter()),
    chapter(strategyChapter()),
    chapter(oddsChapter()),
    section(titleOf("nerts"), t("learn-nerts-lead"), el("div", { class: "others" }, toNerts)),
    section(t("more-title"), t("learn-more-lead"), el("div", { class: "others" }, ...others)),
  ];
  const element = el(
    "main",
    { class: "learn" },
    el("h1", {}, t("learn-title")),
    el("nav", { "aria-label": t("learn-contents") }, ...sections.map(shortcut)),
    ...sections,
  );
  return { ...board, element };
}
