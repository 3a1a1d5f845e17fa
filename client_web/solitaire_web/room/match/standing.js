/** The line under the name plates that says how a match stands. It reads the totals out after each round. */

/** @import { Match, Snapshot } from "../../protocol.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { facts, numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { el, setHidden, setText } from "../../ui/element.js";
import { describeMatch } from "./words.js";

/**
 * @param {RoomContext} context
 * @param {number} seatCount
 * @returns {Part}
 */
export function matchStanding({ announce }, seatCount) {
  const words = el("span");
  const totals = Array.from({ length: seatCount }, (_, seat) =>
    el("strong", { class: `seat-${seat}`, role: "img" }),
  );
  const element = el("p", { class: "match-standing", "data-seats": String(seatCount) }, words, ...totals);
  return {
    element,
    update(room) {
      const { match } = room;
      setHidden(element, !match || (room.phase === "waiting" && !match.played));
      if (!match) return;
      const isCounted = match.rounds.at(-1)?.room === room.room;
      setText(words, describeMatch(match, match.played + (isCounted ? 0 : 1)));
      totals.forEach((total, seat) => {
        total.title = total.ariaLabel = totalOf(room, match, seat);
        total.classList.toggle("near", seat === (room.seat ?? 0));
        setText(total, numeral(match.totals[seat]));
      });
    },
    happened({ match, result }, room) {
      if (!match || !result || result.reason === "called_off") return;
      const each = match.totals.map((_, seat) => totalOf(room, match, seat));
      announce(t("match-announce", { round: match.played, totals: facts(each) }));
    },
  };
}

/** @type {(room: Snapshot, match: Match, seat: number) => string} */
function totalOf(room, { wins, totals }, seat) {
  const standing = { name: nameAt(room, seat), count: totals[seat] };
  return wins ? t("match-wins-of", standing) : t("match-points-of", standing);
}
