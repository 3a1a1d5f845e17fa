/** The other solo games: choose one and its options, or go back to one left unfinished. */

import { link } from "../app/router.js";
import { choose, chosen, OPTIONS } from "../app/solo-options.js";
import { counted } from "../i18n/phrases.js";
/** @import { Unfinished } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { OTHER_RULES } from "../learn/other-games.js";
import { drawPicture } from "../learn/pictures.js";
import { GAMES, OTHER_GAMES } from "../rules/games.js";
import { button, el, field } from "../ui/element.js";
import { choice } from "../ui/fields.js";
import { dealField, isSoloOf, startSolo, unfinishedGames } from "./solo.js";

/** @returns {Screen} */
export default function moreGamesScreen() {
  const [unfinished, number] = [unfinishedGames(), dealField()];
  const element = el(
    "main",
    { class: "more" },
    el("div", { class: "heading" }, el("h1", {}, "More games"), field("Deal number", number)),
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
  const [{ title, options }, { lead, emblem }] = [GAMES[game], OTHER_RULES[game]];
  const errorLine = el("p", { class: "error", role: "alert" });
  const choices = options.map((name) =>
    choice(OPTIONS[name].label, OPTIONS[name].values, chosen(name), (value) => choose(name, value)),
  );
  const play = button(`Play ${title}`, () => startSolo(game, number, unfinished, errorLine), "primary");
  const rules = link(`learn?game=${game}`, { class: "button", "aria-label": `Rules of ${title}` }, "Rules");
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
    top.append(link(`r/${left.room}`, { class: "button" }, `Continue · ${counted(left.moves, "move")}`));
  });
  const words = el("div", { class: "lead" }, el("h2", {}, title), el("p", { class: "soft" }, lead));
  return el("section", { class: "panel", "aria-label": title }, top, words, actions);
}
