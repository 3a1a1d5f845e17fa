/** What a request for a room can start from without the server: a game that the browser keeps, or a new deal. */

/** @import { RoomRequest } from "../net/room-client.js" */
/** @import { SavedGame } from "./saved-games.js" */
import { identity } from "../app/identity.js";
import { t } from "../i18n/text.js";
import { LAST_DEAL } from "../rules/deals.js";
import { gameOf } from "../rules/games.js";
import { gameIn } from "./game.js";
import { newRoom } from "./new-room.js";
import { FORMAT, savedGameFor } from "./saved-games.js";

const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Only the server knows the daily deal, and which deals can be won.
 * @param {RoomRequest} request
 * @returns {SavedGame | undefined}
 */
export function localStart(request) {
  if (request.type === "join") return request.role === "spectator" ? undefined : savedGameFor(request);
  if (request.mode !== "solo" || request.daily || request.winnable) return undefined;
  const { rules = {} } = request;
  const deal = request.deal ?? 1 + (randomNumber() % (gameOf(rules).lastDeal ?? LAST_DEAL));
  return {
    format: FORMAT,
    id: randomNumber().toString(36) + randomNumber().toString(36),
    holder: null,
    changedAt: Date.now(),
    request: { ...request, deal },
    waiting: [],
    game: gameIn(newRoom(rules, deal, identity.name ?? t("you"))),
  };
}
