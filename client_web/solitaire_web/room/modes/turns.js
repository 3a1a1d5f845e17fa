/** Two players take turns, and a draw ends one. */

/** @import { Mode } from "./index.js" */
import { t } from "../../i18n/text.js";
import { sharedParts } from "./parts-loader.js";
import { SHARED } from "./shared.js";

/** @type {Mode} */
export const turns = {
  ...SHARED,
  /** As the player knows it: a draw ends their turn before the server has answered. */
  whoseTurn({ room, pending }) {
    if (room?.phase !== "playing" || room.turn === null) return null;
    return room.turn === room.seat && pending.some(({ type }) => type === "draw") ? 1 - room.turn : room.turn;
  },
  title: () => t("mode-turns"),
  continueLabel: () => t("mode-turns-continue"),
  parts: (context, room) => sharedParts.turnsParts(context, room),
};
