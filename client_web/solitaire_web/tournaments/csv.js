/** The standings as a spreadsheet reads them. */

/** @import { Tournament } from "../protocol.js" */
import { HAS_DECIMAL_COMMA } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { plainName } from "./words.js";

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** Where decimals have a comma, spreadsheets part cells at semicolons. */
const [SEPARATOR, OTHER_SEPARATOR] = HAS_DECIMAL_COMMA ? [";", ","] : [",", ";"];
/** Where a formula could begin. A spreadsheet that expects the other separator starts a cell after each. */
const FORMULA = new RegExp(`(?<=^|${OTHER_SEPARATOR})(?=[\\s"]*[=+\\-@＝＋－＠])`, "gu");
/** What would be taken for a number, a date or a time, as `007` and `3/4` are. */
const FIGURES = /^(?=\P{L}*\d\P{L}*$)/u;

/** An apostrophe is what marks a cell as text. @param {string} words */
function textCell(words) {
  const marked = words.replace(FORMULA, "'");
  return `"${(marked.startsWith("'") ? marked : marked.replace(FIGURES, "'")).replaceAll('"', '""')}"`;
}

/** @param {Tournament} tournament With all its rows. */
export function standingsAsCsv({ standings }) {
  const headings = [
    t("leaders-rank"),
    t("leaders-player"),
    t("tournament-column-points"),
    t("stats-played"),
    t("stats-won"),
    t("tournament-column-cards"),
    t("tournament-column-bot"),
  ];
  const rows = standings.map((row) => {
    const { place, points, played, won, cards, bot, program } = row;
    const kind = bot ? t("bot-name", { level: bot }) : program ? t("label-bot") : "";
    return [place, plainName({ ...row, program: false }), points, played, won, cards, kind];
  });
  const cell = (/** @type {string | number} */ value) =>
    typeof value === "string" ? textCell(value) : value;
  return BYTE_ORDER_MARK + [headings, ...rows].map((row) => `${row.map(cell).join(SEPARATOR)}\r\n`).join("");
}
