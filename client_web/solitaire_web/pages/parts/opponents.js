/** Choosing whom to play: a bot of some level, or a mix of people and bots. */

/** @import { Create, Seat } from "../../protocol.js" */
import { numeral, sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/element.js";
import { choice } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";

/** @typedef {NonNullable<Seat["bot"]>} Level */
/** @typedef {Pick<Create, "mode" | "seats" | "bot" | "bots">} Opponents */

/** @type {() => Record<Level, string>} */
const levelNames = () => ({ easy: t("bot-easy"), medium: t("bot-medium"), hard: t("bot-hard") });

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
  const levels = Object.entries(levelNames()).map(([level, label]) => {
    const element = button(label, () => start({ mode: "race", bot: /** @type {Level} */ (level) }));
    element.ariaLabel = t("bot-name", { level });
    return element;
  });
  return el(
    "div",
    { class: "bots", role: "group", "aria-label": t("bot-race") },
    el("strong", {}, icon("bot"), t("bot-race")),
    el("div", { class: "row" }, ...levels),
  );
}

/** @param {(opponents: Opponents) => void} start */
export function openFormatChoice(start) {
  const formats = allFormats();
  let [format, bots, level] = [formats[0], 1, /** @type {Level} */ ("medium")];
  const summary = el("p", { class: "note", role: "status" });
  const names = Object.fromEntries(formats.map(({ name }, index) => [index, name]));
  const games = choice(t("opponents-game"), names, "0", (index) => {
    const onlyBots = bots === format.seats - 1;
    format = formats[Number(index)];
    bots = onlyBots ? format.seats - 1 : Math.min(bots, format.seats - 1);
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
