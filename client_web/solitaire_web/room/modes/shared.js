/** What the modes for several players have in common. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, RoomContext } from "../part.js" */
/** @import { Mode, Parts } from "./index.js" */
import { commaList, numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { shortName } from "../../rules/games.js";
import { dailyPlace } from "../daily-place.js";
import { endingCommands } from "../hud/ending-commands.js";
import { namePlate } from "../hud/name-plate.js";
import { reactCommand } from "../hud/reactions.js";
import { claimOffer, departures, stuckNotices } from "../hud/rival-notices.js";
import { clockReadout } from "../hud/scoreboard.js";
import { seedHash } from "../hud/seed-hash.js";
import { explain } from "../outcome.js";
import { rematch } from "../panels/rematch.js";
import { sharedResult } from "../panels/shared-result.js";
import { spectatorsCommand } from "../panels/spectators.js";
import { countdown, waitingRoom } from "../panels/waiting-room.js";
import { forfeitCountdown, leavingWarning, unratedNotice } from "../rated.js";

/** @satisfies {Partial<Mode>} */
export const SHARED = {
  isShared: true,
  isScored: () => true,
  explain,
  nameDeal: (deal) => t("deal-friendly", { deal }),
  tellScores(room) {
    const each = room.scores.map((score, seat) =>
      t("name-and-score", { name: nameAt(room, seat), score: numeral(score) }),
    );
    return t("announce-scores", { scores: commaList(each) });
  },
};

/**
 * @param {RoomContext} context
 * @param {Snapshot} room
 * @param {{readouts?: Part[], commands?: Command[], notices: Part[], newGameLabel: string}} own What the mode adds.
 * @returns {Parts}
 */
export function sharedParts(context, room, { readouts = [], commands = [], notices, newGameLabel }) {
  const { client } = context;
  const again = rematch(context, newGameLabel);
  const absence = room.rated ? [forfeitCountdown(context), leavingWarning(context)] : [claimOffer(context)];
  return {
    scoreboard: [
      clockReadout(client, room.deal === null ? shortName(room.rules) : t("scoreboard-friendly")),
      ...readouts,
      ...room.seats.map((_, seat) => namePlate(context, seat)),
    ],
    commands: [...commands, ...endingCommands(client), reactCommand(client), spectatorsCommand(client)],
    overlays: [seedHash(), waitingRoom(context), countdown(client)],
    notices: [
      stuckNotices(context),
      dailyPlace(context),
      ...notices,
      unratedNotice(context),
      ...absence,
      departures(context),
      again.notice,
    ],
    result: sharedResult(again.panel),
  };
}
