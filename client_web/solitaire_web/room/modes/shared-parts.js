/** What surrounds the board in a game against others. Only `parts-loader.js` imports it. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, RoomContext } from "../part.js" */
/** @import { Parts } from "./index.js" */
import { labelSeats } from "../../board/seat-labels.js";
import { t } from "../../i18n/text.js";
import { shortName } from "../../rules/games.js";
import { dailyPlace } from "../daily-place.js";
import { endingCommands } from "../hud/ending-commands.js";
import { goingOut } from "../hud/going-out.js";
import { houseNotices } from "../hud/house-notices.js";
import { namePlate } from "../hud/name-plate.js";
import { reactCommand } from "../hud/reactions.js";
import { claimOffer, departures, stallWarning, stuckNotices } from "../hud/rival-notices.js";
import { clockReadout } from "../hud/scoreboard.js";
import { seedHash } from "../hud/seed-hash.js";
import { tips } from "../hud/tips.js";
import { endTurnCommand, turnClock, turnNotices } from "../hud/turns.js";
import { matchStanding } from "../match/standing.js";
import { dealCountdown } from "../panels/countdown.js";
import { pauseCommand, pauseCover } from "../panels/pause.js";
import { rematch } from "../panels/rematch.js";
import { sharedResult } from "../panels/shared-result.js";
import { spectatorsCommand } from "../panels/spectators.js";
import { forfeitCountdown, leavingWarning, unratedNotice } from "../rated.js";
import { tournamentParts } from "./parts-loader.js";

export { clubSlots } from "../club-slots.js";
export { waitingRoom } from "../panels/waiting-room.js";
export { automaticReady, isAsAgreed } from "../readiness.js";

/** @type {(context: RoomContext, room: Snapshot) => Parts} */
export const raceParts = (context, room) =>
  commonParts(context, room, {
    notices: [room.rules.shift ? tips("shared", "shift") : tips("shared", "stuck"), stallWarning(context)],
    newGameLabel: t("mode-race-new"),
  });

/** @type {(context: RoomContext, room: Snapshot) => Parts} */
export const turnsParts = (context, room) =>
  commonParts(context, room, {
    readouts: [turnClock(context)],
    commands: [endTurnCommand(context)],
    notices: [tips(), turnNotices(context)],
    newGameLabel: t("mode-turns-new"),
  });

/**
 * @param {RoomContext} context
 * @param {Snapshot} room
 * @param {{readouts?: Part[], commands?: Command[], notices: Part[], newGameLabel: string}} own What the mode adds.
 * @returns {Parts}
 */
function commonParts(context, room, { readouts = [], commands = [], notices, newGameLabel }) {
  const { client } = context;
  labelSeats(context.board);
  const inTournament = room.tournament ? tournamentParts.inRoom(context, room.tournament) : null;
  const again = inTournament ?? rematch(context, newGameLabel);
  const absence = room.rated ? [forfeitCountdown(context), leavingWarning(context)] : [claimOffer(context)];
  return {
    scoreboard: [
      clockReadout(client, room.deal === null ? shortName(room.rules) : t("scoreboard-friendly")),
      ...readouts,
      ...room.seats.map((_, seat) => namePlate(context, seat)),
    ],
    commands: [
      ...commands,
      ...endingCommands(client),
      reactCommand(client),
      pauseCommand(client),
      spectatorsCommand(client),
    ],
    overlays: [
      inTournament?.standing ?? matchStanding(context, room.seats.length),
      seedHash(),
      goingOut(context),
      dealCountdown(client),
      pauseCover(context),
    ],
    notices: [
      stuckNotices(context),
      houseNotices(context),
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
