/** Tells a solo player that they can play on with no connection, and what that costs. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { isUnstored } from "../../solo/saved-games.js";
import { adviceNotice } from "../advice/notice.js";

/** A tunnel may be long, and the notice lies over the table. The clock's caption goes on saying it. */
const SHOWN_FOR_MOVES = 3;

/**
 * @param {RoomContext} context
 * @returns {Part}
 */
export function offlineNotice(context) {
  const { client } = context;
  const notice = adviceNotice("offline", context);
  let told = "";
  /** The game's `moves` when it was. */
  let toldAt = 0;

  /** @param {Snapshot} room */
  const wordsFor = ({ daily }) =>
    sentences([
      isUnstored(client.savedAs ?? "") ? t("offline-play-on-unstored") : t("offline-play-on"),
      daily ? t("offline-costs-place") : t("offline-costs-time"),
    ]);

  return {
    element: notice.element,
    update(room) {
      const words = client.isLocal && client.status === "offline" && !room.result ? wordsFor(room) : "";
      if (words !== told) {
        [told, toldAt] = [words, room.moves];
        if (words) notice.tell(words);
      }
      if (notice.element.firstChild && (!words || room.moves >= toldAt + SHOWN_FOR_MOVES)) notice.clear();
    },
  };
}
