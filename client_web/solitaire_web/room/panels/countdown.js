/** The seconds before the deal, and before play goes on after a pause. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, VisiblePart } from "../part.js" */
import { sound } from "../../art/sounds.js";
import { numeral } from "../../i18n/format.js";
import { el, setHidden } from "../../ui/element.js";
import { secondsUntil } from "../clock.js";

/**
 * @param {RoomClient} client
 * @param {string} className
 * @param {(room: Snapshot) => number | null | undefined} endOf Nothing, while there is no countdown.
 * @returns {VisiblePart}
 */
export function countdown(client, className, endOf) {
  const element = el("div", { class: className, role: "timer", "aria-live": "assertive" });
  return {
    element,
    update(room) {
      const end = endOf(room);
      setHidden(element, !end);
      if (!end) return element.replaceChildren();
      const count = numeral(Math.max(1, secondsUntil(end, client.now())));
      if (element.textContent === count) return;
      element.replaceChildren(el("span", {}, count));
      sound("tick");
    },
  };
}

/**
 * @param {RoomClient} client
 * @returns {Part}
 */
export const dealCountdown = (client) => ({
  ...countdown(client, "overlay countdown", ({ phase, clock }) =>
    phase === "countdown" ? clock.deadline : null,
  ),
  happened({ phase }) {
    if (phase === "playing") sound("go");
  },
});
