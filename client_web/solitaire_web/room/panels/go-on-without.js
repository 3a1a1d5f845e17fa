/** Starting a rematch without those who are away, once everyone who is here wants it. */

/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { VisiblePart } from "../part.js" */
import { t } from "../../i18n/text.js";
import { button, setText } from "../../ui/element.js";
import { absentSeats, namesAt } from "../absence.js";

/** Longer than a reload takes. */
const PATIENCE_MS = 3000;

/**
 * @param {RoomClient} client
 * @param {"rematch" | "ready"} consent How a seat says that it wants the game.
 * @returns {VisiblePart}
 */
export function goOnWithout(client, consent) {
  /** @type {number[]} */
  let without = [];
  const element = button("", () => client.play({ type: "rematch", offer: true, without }), "primary");
  return {
    element,
    update(room) {
      without = absentSeats(client, PATIENCE_MS);
      const others = room.seats.filter((_, seat) => seat !== room.seat && !without.includes(seat));
      const isAgreed = others.length > 0 && others.every((player) => player?.bot || player?.[consent]);
      const isRematch = room.result ? !room.next_room : room.reserved;
      element.hidden = !(room.seat !== null && without.length && isAgreed && isRematch);
      setText(element, t("rematch-without", namesAt(room, without)));
    },
  };
}
