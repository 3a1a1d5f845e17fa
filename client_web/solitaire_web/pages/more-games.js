/** The other solo games: choose one and its options, or go back to one left unfinished. */

/** @import { Unfinished } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { link } from "../app/router.js";
import { optionChoice } from "../app/solo-options.js";
import { t } from "../i18n/text.js";
import { OTHER_RULES } from "../learn/other-games.js";
import { drawPicture } from "../learn/pictures.js";
import { GAMES, OTHER_GAMES, titleOf } from "../rules/games.js";
import { button, el, field } from "../ui/element.js";
import { dealField, isSoloOf, startSolo, unfinishedGames } from "./solo.js";

/** @returns {Screen} */
export default function moreGamesScreen() {
  const [unfinished, number] = [unfinishedGames(), dealField()];
  const element = el(
    "main",
    { class: "more" },
    el("div", { class: "heading" }, el("h1", {}, t("more-title")), field(t("field-deal"), number)),
    el("div", { class: "game-list" }, ...OTHER_GAMES.map((name) => gamePanel(name, number, unfinished))),
  );
  return { element };
}

/**
 * @param {keyof typeof OTHER_RULES} game
 * @param {HTMLInputElement} number
 * @param {Promise<Unfinished[]>} unfinished
 */
function gamePanel(game, number, unfinished) {
  const [title, { lead, emblem }] = [titleOf(game), OTHER_RULES[game]()];
  const errorLine = el("p", { class: "error", role: "alert" });
  const choices = GAMES[game].options.map((name) => optionChoice(name));
  const play = button(
    t("more-play", { game }),
    () => startSolo(game, number, unfinished, errorLine),
    "primary",
  );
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
  const top = el("div", { class: "emblem" }, drawPicture(emblem));
  unfinished.then((games) => {
    const left = games.find(isSoloOf(game));
    if (!left?.moves) return;
    top.append(link(`r/${left.room}`, { class: "button" }, t("more-continue", { count: left.moves })));
  });
  const words = el("div", { class: "lead" }, el("h2", {}, title), el("p", { class: "soft" }, lead));
  return el("section", { class: "panel", "aria-label": title }, top, words, actions);
}
