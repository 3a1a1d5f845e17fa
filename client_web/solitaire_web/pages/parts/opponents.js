/** Choosing whom to play: a bot of some level, or a mix of people and bots at Klondike or Nerts. */

/** @import { Create } from "../../protocol.js" */
/** @import { Level } from "../../ui/levels.js" */
import { link } from "../../app/router.js";
import { numeral, sentences } from "../../i18n/format.js";
import { describeGoal } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { titleOf } from "../../rules/games.js";
import { raceOf, seatCounts } from "../../rules/races.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/element.js";
import { choice } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { levelButtons, levelNames } from "../../ui/levels.js";

/** @typedef {Pick<Create, "mode" | "seats" | "bot" | "bots" | "rules" | "match">} Opponents */
/** @typedef {{mode: Create["mode"], seats: number, name: string, about: string}} Format */

const NERTS = /** @type {const} */ ({ game: "nerts" });

/** @type {() => Format[]} */
const klondikeFormats = () => [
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
export const openFormatChoice = (start) =>
  openChoice(t("opponents-title"), t("opponents-game"), klondikeFormats(), start);

/** @param {(opponents: Opponents) => void} start */
export function openNertsChoice(start) {
  const [rules, { usualGoal }] = [NERTS, raceOf(NERTS)];
  const formats = seatCounts(rules).map((seats) => ({
    mode: /** @type {const} */ ("race"),
    seats,
    name: numeral(seats),
    about: t("nerts-in-brief"),
  }));
  let match = usualGoal;
  const lengths = { match: describeGoal(usualGoal), round: t("opponents-one-round") };
  const length = choice(t("setup-match"), lengths, "match", (value) => {
    match = value === "match" ? usualGoal : null;
  });
  const more = { rows: [length], under: [link(`learn?game=${rules.game}`, {}, t("terms-how-to-play"))] };
  openChoice(
    titleOf(rules.game),
    t("opponents-players"),
    formats,
    (chosen) => start({ ...chosen, rules, match }),
    more,
  );
}

/**
 * @param {string} title
 * @param {string} label That of the row of formats.
 * @param {Format[]} formats
 * @param {(opponents: Opponents) => void} start
 * @param {{rows?: HTMLElement[], under?: HTMLElement[]}} more Further choices, and what follows the summary.
 */
function openChoice(title, label, formats, start, { rows = [], under = [] } = {}) {
  let [format, bots, level] = [formats[0], 0, /** @type {Level} */ ("medium")];
  const summary = el("p", { class: "note", role: "status" });
  const names = Object.fromEntries(formats.map(({ name }, index) => [index, name]));
  const games = choice(label, names, "0", (index) => {
    format = formats[Number(index)];
    bots = Math.min(bots, format.seats - 1);
    refresh();
  });
  const possible = Array.from({ length: Math.max(...formats.map(({ seats }) => seats)) }, (_, count) => [
    count,
    count ? numeral(count) : t("opponents-no-bots"),
  ]);
  const counts = choice(t("opponents-bots"), Object.fromEntries(possible), String(bots), (count) => {
    bots = Number(count);
    refresh();
  });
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
    title,
    el("div", { class: "choices" }, games, counts, levels, ...rows),
    summary,
    ...under,
    button(t("opponents-start"), begin, "primary"),
  );
}
