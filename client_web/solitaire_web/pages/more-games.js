/** The other solo games: choose one and its options, or go back to one left unfinished. */

/** @import { Resumable } from "./parts/unfinished.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { link } from "../app/router.js";
import { optionChoice } from "../app/solo-options.js";
import { t } from "../i18n/text.js";
import { OTHER_RULES } from "../learn/other-games.js";
import { drawPicture } from "../learn/pictures.js";
import { GAMES, OTHER_GAMES, titleOf } from "../rules/games.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, field } from "../ui/element.js";
import { newErrorLine } from "../ui/errors.js";
import { dealField, startSolo } from "./parts/new-deal.js";
import { followUnfinished, isSoloOf, pathOf } from "./parts/unfinished.js";

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function moreGamesScreen({ leaving }) {
  const number = dealField(() => askWhichGame(panels));
  /** @type {GamePanel[]} */
  const panels = OTHER_GAMES.map((name) => gamePanel(name, number));
  followUnfinished((games) => {
    for (const panel of panels) panel.offerToContinue(games);
  }, leaving);
  const element = el(
    "main",
    { class: "more" },
    el("div", { class: "heading" }, el("h1", {}, t("more-title")), field(t("field-deal"), number)),
    el("div", { class: "game-list" }, ...panels.map((panel) => panel.element)),
  );
  return { element };
}

/**
 * @typedef {object} GamePanel
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => void} start
 * @property {(games: Resumable[]) => void} offerToContinue
 */

/**
 * The deal number is for all the games, so Enter there does not say which is meant.
 * @param {GamePanel[]} panels
 */
function askWhichGame(panels) {
  const choices = panels.map(({ title, start }) =>
    button(title, () => {
      dialog.close();
      start();
    }),
  );
  const dialog = openDialog(t("more-which"), el("div", { class: "next" }, ...choices));
}

/**
 * @param {keyof typeof OTHER_RULES} game
 * @param {HTMLInputElement} number
 * @returns {GamePanel}
 */
function gamePanel(game, number) {
  const [title, { lead, emblem }] = [titleOf(game), OTHER_RULES[game]()];
  const errorLine = newErrorLine();
  const choices = GAMES[game].options.map((name) => optionChoice(name));
  const start = () => startSolo(game, number, errorLine);
  const play = button(t("more-play", { game }), start, "primary");
  const rules = link(
    `learn?game=${game}`,
    { class: "button", "aria-label": t("more-rules-of", { game }) },
    t("more-rules"),
  );
  const actions = el(
    "div",
    { class: "actions" },
    ...choices,
    el("div", { class: "row" }, play, rules),
    errorLine,
  );
  const picture = drawPicture(emblem);
  const top = el("div", { class: "emblem" }, picture);
  const words = el("div", { class: "lead" }, el("h2", {}, title), el("p", { class: "soft" }, lead));
  return {
    title,
    element: el("section", { class: "panel", "aria-label": title }, top, words, actions),
    start,
    offerToContinue(games) {
      const left = games.find(isSoloOf(game));
      picture.nextSibling?.remove();
      if (!left?.moves) return;
      top.append(link(pathOf(left), { class: "button" }, t("more-continue", { count: left.moves })));
    },
  };
}
