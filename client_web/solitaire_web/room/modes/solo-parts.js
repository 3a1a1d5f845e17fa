/** What surrounds the board in a solo game, and the client that plays it. Only `parts-loader.js` uses it. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomContext } from "../part.js" */
/** @import { Parts } from "./index.js" */
import { shortName } from "../../rules/games.js";
import { hints } from "../advice/hints.js";
import { solver } from "../advice/solver.js";
import { dailyPlace } from "../daily-place.js";
import { pauseWhileHidden } from "../hud/hidden-tab.js";
import { offlineNotice } from "../hud/offline-notice.js";
import { clockReadout } from "../hud/scoreboard.js";
import { redealer, soloCommands } from "../hud/solo-commands.js";
import { dailyLink, dealButton, movesReadout, scoreReadout } from "../hud/solo-scoreboard.js";
import { tips } from "../hud/tips.js";
import { soloResult } from "../panels/solo-result.js";
import { spectatorsButton } from "../panels/spectators.js";

export { SoloClient } from "../../solo/client.js";
export { localStart } from "../../solo/start.js";

/** @type {(context: RoomContext, room: Snapshot) => Parts} */
export function parts(context, room) {
  const { client } = context;
  const place = dailyPlace(context);
  const deals = redealer(client, place);
  const advisers = [hints(context, deals.redeal, place), solver(context, deals.redeal, place)];
  return {
    scoreboard: [
      room.daily ? dailyLink(room.daily, room.rules.draw) : dealButton(room),
      ...(context.mode.isScored(room.rules) ? [scoreReadout(client, room.rules)] : []),
      movesReadout(),
      clockReadout(client, shortName(room.rules)),
      spectatorsButton(client),
    ],
    commands: soloCommands(
      client,
      deals.redeal,
      place.undo,
      advisers.map(({ command }) => command),
    ),
    overlays: [],
    notices: [
      deals,
      place,
      room.daily ? tips() : tips("undo"),
      ...advisers,
      offlineNotice(context),
      pauseWhileHidden(context),
    ],
    result: soloResult(context, place),
  };
}
