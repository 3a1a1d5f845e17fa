/** Which screen each address shows. */

/** @import { Screen } from "./ui/router.js" */
import { homeScreen } from "./screens/home.js";
import { problemScreen } from "./screens/problem.js";
import { roomScreen } from "./screens/room.js";
import { DEAL_RANGE, parseDeal } from "./table/deals.js";
import { startRouter } from "./ui/router.js";

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
function soloScreen(query) {
  const deal = parseDeal(query.get("deal") ?? "");
  if (deal === undefined) return problemScreen(DEAL_RANGE);
  const draw = Number(query.get("draw") || 1);
  if (draw !== 1 && draw !== 3) return problemScreen("You can draw 1 card or 3.");
  return roomScreen({ type: "create", mode: "solo", rules: { draw }, deal });
}

startRouter((path, query, entry) => {
  if (entry) return roomScreen(entry);
  if (path === "solo") return soloScreen(query);
  if (path.startsWith("r/")) return roomScreen({ type: "join", room: `/${path}` });
  return homeScreen();
});
