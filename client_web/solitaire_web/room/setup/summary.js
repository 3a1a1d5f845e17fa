/** What everyone reads before they say Ready: an unusual game in brief, the match, the head starts and the house rules. */

/** @import { Rules, Snapshot } from "../../protocol.js" */
/** @import { VisiblePart } from "../part.js" */
import { urlOf } from "../../app/router.js";
import { sentences } from "../../i18n/format.js";
import { describeHeadStarts } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { hasChosenShift } from "../../rules/games.js";
import { raceOf } from "../../rules/races.js";
import { el } from "../../ui/element.js";
import { describeMatch } from "../match/words.js";

/**
 * Empty for the usual race.
 * @returns {VisiblePart}
 */
export function setupSummary() {
  const element = el("ul", { class: "terms", "aria-live": "polite" });
  let shown = "";
  return {
    element,
    update(room) {
      const brief = raceOf(room.rules).inBrief?.() ?? "";
      const lines = [brief, ...termsInWords(room)].filter(Boolean);
      element.hidden = !lines.length;
      if (shown === String(lines)) return;
      shown = String(lines);
      element.replaceChildren(...lines.map((line) => el("li", {}, line)));
      if (brief) element.firstElementChild?.append(" ", rulesLink(room.rules));
    },
  };
}

/** It opens another tab, so that the seat is kept. @param {Rules} rules */
const rulesLink = ({ game }) =>
  el("a", { href: urlOf(`learn?game=${game}`), target: "_blank" }, t("terms-how-to-play"));

/** @param {Snapshot} room */
const termsInWords = (room) => [
  room.match ? describeMatch(room.match) : "",
  sentences([describeHeadStarts(room), room.adjusts && t("head-starts-adjust")]),
  hasChosenShift(room.rules) ? t("terms-shift") : "",
  room.rules.no_clock ? t("terms-no-clock") : "",
];
