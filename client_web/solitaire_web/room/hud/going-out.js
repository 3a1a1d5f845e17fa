/** The call of a player who goes out, in a game that has one. The result waits for it, and says the same aloud. */

/** @import { Part, RoomContext } from "../part.js" */
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { raceOf } from "../../rules/races.js";
import { el } from "../../ui/element.js";

const SHOWN_MS = 1400;

/**
 * @param {RoomContext} context
 * @returns {Part}
 */
export const goingOut = ({ board }) => ({
  happened({ result, seat }, room) {
    const { call } = raceOf(room.rules);
    if (!call || result?.reason !== "out" || seat == null) return;
    const who = seat === room.seat ? t("going-out-you") : t("going-out", { name: nameAt(room, seat) });
    const element = el(
      "p",
      { class: `going-out seat-${seat}`, "aria-hidden": "true" },
      el("strong", {}, call()),
      who,
    );
    const showing = board.element
      .appendChild(element)
      .animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.9] }, SHOWN_MS);
    showing.onfinish = () => element.remove();
  },
});
