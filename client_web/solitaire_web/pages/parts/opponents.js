/** Choosing whom to play: a bot of some level, or a mix of people and bots. */

/** @import { Create } from "../../protocol.js" */
/** @import { Level } from "../../ui/levels.js" */
import { numeral, sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/element.js";
import { choice } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { levelButtons, levelNames } from "../../ui/levels.js";

/** @typedef {Pick<Create, "mode" | "seats" | "bot" | "bots">} Opponents */

/** @type {() => {mode: Create["mode"], seats: number, name: string, about: string}[]} */
const allFormats = () => [
  { mode: "turns", seats: 2, name: t("mode-turns"), about: t("opponents-turns") },
  ...[3, 4].map((seats) => ({
    mode: /** @type {const} */ ("race"),
    seats,
    name: t("mode-race-of", { count: seats }),
    about: t("opponents-race", { count: seats, foundations: 4 * seats }),
  })),
];

/** @param {(opponents: Opponents) => void} start */
export function botChoice(start) {
  return el(
    "div",
    { class: "bots", role: "group", "aria-label": t("bot-race") },
    el("strong", {}, icon("bot"), t("bot-race")),
    levelButtons((bot) => start({ mode: "race", bot })),
  );
}

/** @param {(opponents: Opponents) => void} start */
export function openFormatChoice(start) {
  const formats = allFormats();
  let [format, bots, level] = [formats[0], 0, /** @type {Level} */ ("medium")];
  const summary = el("p", { class: "note", role: "status" });
  const names = Object.fromEntries(formats.map(({ name }, index) => [index, name]));
  const games = choice(t("opponents-game"), names, "0", (index) => {
    format = formats[Number(index)];
    bots = Math.min(bots, format.seats - 1);
    refresh();
  });
  const counts = choice(
    t("opponents-bots"),
    { 0: t("opponents-no-bots"), 1: numeral(1), 2: numeral(2), 3: numeral(3) },
    String(bots),
    (count) => {
      bots = Number(count);
      refresh();
    },
  );
  const levels = choice(t("opponents-level"), levelNames(), level, (chosen) => {
    level = /** @type {Level} */ (chosen);
  });

  function refresh() {
    counts.querySelectorAll("label").forEach((label, count) => {
      label.hidden = count >= format.seats;
    });
    counts.querySelectorAll("input")[bots].checked = true;
    for (const radio of levels.querySelectorAll("input")) radio.disabled = !bots;
    const friends = format.seats - 1 - bots;
    setText(summary, sentences([format.about, friends && t("opponents-link", { count: friends })]));
  }

  function begin() {
    dialog.close();
    start({ mode: format.mode, seats: format.seats, ...(bots ? { bot: level, bots } : {}) });
  }

  refresh();
  const dialog = openDialog(
    t("opponents-title"),
    el("div", { class: "choices" }, games, counts, levels),
    summary,
    button(t("opponents-start"), begin, "primary"),
  );
}
