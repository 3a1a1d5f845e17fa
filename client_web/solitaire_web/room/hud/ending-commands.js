/** Ending a game against others before anyone is out. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "./command-bar.js" */
import { t } from "../../i18n/text.js";
import { confirmFirst } from "../../ui/dialog.js";
import { hasResigned, isSeated } from "../own-seat.js";

/** @param {Snapshot} room */
const isInPlay = (room) => isSeated(room) && room.phase === "playing" && !hasResigned(room);

/**
 * @param {RoomClient} client
 * @returns {Command[]}
 */
export function endingCommands(client) {
  const resignation = {
    question: t("resign-question"),
    detail: t("resign-detail"),
    yes: t("command-resign"),
  };
  return [
    {
      label: t("command-stuck"),
      icon: "stuck",
      shown: isInPlay,
      enabled: ({ seat, seats }) => seat !== null && !seats[seat]?.stuck,
      run: () => client.play({ type: "stuck" }),
    },
    {
      label: t("command-resign"),
      icon: "flag",
      shown: isInPlay,
      run: () => confirmFirst(resignation, () => client.play({ type: "resign" })),
    },
  ];
}
