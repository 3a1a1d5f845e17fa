/** What everyone reads before they say Ready: the match, the head starts and the house rules. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { VisiblePart } from "../part.js" */
import { sentences } from "../../i18n/format.js";
import { describeHeadStarts } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { el } from "../../ui/element.js";
import { describeMatch } from "../match/words.js";

/**
 * Empty for the usual race.
 * @returns {VisiblePart}
 */
export function setupSummary() {
  const element = el("ul", { class: "terms", "aria-live": "polite" });
  return {
    element,
    update(room) {
      const lines = termsInWords(room).filter(Boolean);
      element.hidden = !lines.length;
      if (element.textContent !== lines.join(""))
        element.replaceChildren(...lines.map((line) => el("li", {}, line)));
    },
  };
}

/** @param {Snapshot} room */
const termsInWords = (room) => [
  room.match ? describeMatch(room.match) : "",
  sentences([describeHeadStarts(room), room.adjusts && t("head-starts-adjust")]),
  room.rules.shift ? t("terms-shift") : "",
  room.rules.no_clock ? t("terms-no-clock") : "",
];
