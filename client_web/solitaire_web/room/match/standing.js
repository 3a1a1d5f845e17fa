/** The line under the name plates that says how a match stands. */

/** @import { Part } from "../part.js" */
import { numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { el, setText } from "../../ui/element.js";
import { describeMatch } from "./words.js";

/**
 * @param {number} seatCount
 * @returns {Part}
 */
export function matchStanding(seatCount) {
  const words = el("span");
  const totals = Array.from({ length: seatCount }, (_, seat) =>
    el("strong", { class: `seat-${seat}`, role: "img" }),
  );
  const element = el("p", { class: "match-standing", "data-seats": String(seatCount) }, words, ...totals);
  return {
    element,
    update(room) {
      const { match } = room;
      element.hidden = !match || (room.phase === "waiting" && !match.played);
      if (!match) return;
      const isCounted = match.rounds.at(-1)?.room === room.room;
      setText(words, describeMatch(match, match.played + (isCounted ? 0 : 1)));
      totals.forEach((total, seat) => {
        const standing = { name: nameAt(room, seat), count: match.totals[seat] };
        total.title = total.ariaLabel = match.wins
          ? t("match-wins-of", standing)
          : t("match-points-of", standing);
        total.classList.toggle("near", seat === (room.seat ?? 0));
        setText(total, numeral(standing.count));
      });
    },
  };
}
