/** Ending a game against others before anyone is out. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "./command-bar.js" */
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { pilesOf } from "../../rules/piles.js";
import { confirmFirst } from "../../ui/dialog.js";
import { pauseIn } from "../clock.js";
import { isInPlay } from "../own-seat.js";

/**
 * @param {RoomClient} client
 * @returns {Command[]}
 */
export function endingCommands(client) {
  return [
    {
      label: t("command-stuck"),
      icon: "stuck",
      shown: isInPlay,
      enabled: (room) => room.seat !== null && !room.seats[room.seat]?.stuck && !pauseIn(room),
      run: () => client.play({ type: "stuck" }),
    },
    {
      label: t("command-resign"),
      icon: "flag",
      shown: isInPlay,
      run: (room) => confirmFirst(resignation(room), () => client.play({ type: "resign" })),
    },
  ];
}

/** @param {Snapshot} room */
const roundDetail = (room) =>
  sentences([
    t("resign-round-detail", { goal: room.match?.points ? "points" : "wins" }),
    Boolean(room.match?.points && pilesOf(room, "reserve").length) && t("resign-reserves"),
  ]);

/** @param {Snapshot} room */
const resignation = (room) => ({
  question: room.match ? t("resign-round-question") : t("resign-question"),
  detail: room.match ? roundDetail(room) : t("resign-detail"),
  yes: t("command-resign"),
});
