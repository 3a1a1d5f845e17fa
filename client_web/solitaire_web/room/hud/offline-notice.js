/** Tells a solo player that they can play on with no connection, and what that costs. */

/** @import { DailyPlace } from "../daily-place.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { isUnstored } from "../../solo/saved-games.js";
import { adviceNotice } from "../advice/notice.js";

/** A tunnel may be long, and the notice lies over the table. The clock's caption goes on saying it. */
const SHOWN_FOR_MOVES = 3;

/**
 * @param {RoomContext} context
 * @param {DailyPlace} place
 * @returns {Part}
 */
export function offlineNotice(context, place) {
  const { client } = context;
  const notice = adviceNotice("offline", context);
  /** @type {number | undefined} The game's `moves` when the connection was found to be gone. */
  let shownAt;
  return {
    element: notice.element,
    update(room) {
      const isCutOff = client.isLocal && client.status === "offline" && !room.result;
      if (isCutOff && shownAt === undefined) {
        const isAtStake = room.daily && !room.assisted && !room.offline && place.stakeIn(room) !== null;
        notice.tell(
          sentences([
            isUnstored(client.savedAs ?? "") ? t("offline-play-on-unstored") : t("offline-play-on"),
            isAtStake ? t("offline-costs-place") : t("offline-costs-time"),
          ]),
        );
      }
      shownAt = isCutOff ? (shownAt ?? room.moves) : undefined;
      const isOver = shownAt === undefined || room.moves >= shownAt + SHOWN_FOR_MOVES;
      if (isOver && notice.element.firstChild) notice.clear();
    },
  };
}
