/** Choosing whom to play: a bot of some level, or a mix of people and bots. */

import { counted } from "../../i18n/phrases.js";
/** @import { Create, Seat } from "../../protocol.js" */
import { openDialog } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/element.js";
import { choice } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";

/** @typedef {NonNullable<Seat["bot"]>} Level */
/** @typedef {Pick<Create, "mode" | "seats" | "bot" | "bots">} Opponents */

/** @type {Record<Level, string>} */
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<string, {mode: Create["mode"], seats: number, words: string}>} */
const FORMATS = {
  Turns: { mode: "turns", seats: 2, words: "No hurry: play what you can, then draw to end your turn." },
  "Race of 3": { mode: "race", seats: 3, words: "Three decks at once, on 12 foundations." },
  "Race of 4": { mode: "race", seats: 4, words: "Four decks at once, on 16 foundations." },
};

/** @param {(opponents: Opponents) => void} start */
export function botChoice(start) {
  const levels = Object.entries(LEVELS).map(([level, label]) => {
    const element = button(label, () => start({ mode: "race", bot: /** @type {Level} */ (level) }));
    element.ariaLabel = `${label} bot`;
    return element;
  });
  return el(
    "div",
    { class: "bots", role: "group", "aria-label": "Race a bot" },
    el("strong", {}, icon("bot"), "Race a bot"),
    el("div", { class: "row" }, ...levels),
  );
}

/** @param {(opponents: Opponents) => void} start */
export function openFormatChoice(start) {
  let [format, bots, level] = [FORMATS.Turns, 1, /** @type {Level} */ ("medium")];
  const summary = el("p", { class: "note", role: "status" });
  const names = Object.fromEntries(Object.keys(FORMATS).map((name) => [name, name]));
  const games = choice("Game", names, "Turns", (name) => {
    const onlyBots = bots === format.seats - 1;
    format = FORMATS[name];
    bots = onlyBots ? format.seats - 1 : Math.min(bots, format.seats - 1);
    refresh();
  });
  const counts = choice("Bots", { 0: "None", 1: "1", 2: "2", 3: "3" }, String(bots), (count) => {
    bots = Number(count);
    refresh();
  });
  const levels = choice("Their level", LEVELS, level, (chosen) => {
    level = /** @type {Level} */ (chosen);
  });

  function refresh() {
    counts.querySelectorAll("label").forEach((label, count) => {
      label.hidden = count >= format.seats;
    });
    counts.querySelectorAll("input")[bots].checked = true;
    for (const radio of levels.querySelectorAll("input")) radio.disabled = !bots;
    const friends = format.seats - 1 - bots;
    setText(summary, `${format.words} ${friends ? `You get a link for ${counted(friends, "friend")}.` : ""}`);
  }

  function begin() {
    dialog.close();
    start({ mode: format.mode, seats: format.seats, ...(bots ? { bot: level, bots } : {}) });
  }

  refresh();
  const dialog = openDialog(
    "More ways to play",
    el("div", { class: "choices" }, games, counts, levels),
    summary,
    button("Start", begin, "primary"),
  );
}
