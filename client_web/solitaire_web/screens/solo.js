/** Ways into a solo game: by a link, or back into the one left unfinished. */

/** @import { Unfinished } from "../protocol.js" */
/** @import { Screen } from "../ui/router.js" */
import { ask } from "../net/ask.js";
import { DEAL_RANGE, parseDeal } from "../table/deals.js";
import { identity } from "../ui/identity.js";
import { soloGame } from "../ui/options.js";
import { SOCKET_URL } from "../ui/router.js";
import { problemScreen } from "./problem.js";
import { roomScreen } from "./room.js";

/**
 * The games to go back to, the latest first. If the server cannot say, they wait for another visit.
 * @returns {Promise<Unfinished[]>}
 */
export async function unfinishedGames() {
  if (!identity.token) return [];
  const reply = await ask(SOCKET_URL, identity, { type: "statistics" }).catch(() => null);
  return reply?.answer.type === "statistics" ? reply.answer.unfinished : [];
}

/**
 * A daily game waits in its calendar, and is not given up for another deal.
 * @param {Unfinished} game
 */
export const isOrdinarySolo = ({ mode, daily }) => mode === "solo" && !daily;

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function soloScreen(query) {
  const deal = parseDeal(query.get("deal") ?? "");
  if (deal === undefined) return problemScreen(DEAL_RANGE);
  const left = query.size ? undefined : (await unfinishedGames()).find(isOrdinarySolo);
  if (left) return roomScreen({ type: "join", room: left.room });
  try {
    return roomScreen(soloGame(deal, query));
  } catch (error) {
    if (error instanceof RangeError) return problemScreen(error.message);
    throw error;
  }
}
