/** Which screen each address shows. The server reads each `path` here, to know where to serve the page. */

/** @import { RoomRequest } from "../net/room-client.js" */
/** @import { Screen } from "./router.js" */
import { homeScreen } from "../pages/home.js";
import { problemScreen } from "../pages/problem.js";
import { roomScreen } from "../pages/room.js";
import { soloScreen } from "../pages/solo.js";
import { withMasthead } from "../ui/masthead.js";

/**
 * @typedef {object} Address
 * @property {URLSearchParams} query
 * @property {string} code What stands for `:code` in the route's path.
 */

/** @typedef {(address: Address) => Screen | Promise<Screen>} Page */

/**
 * A route has a `page` that comes with the first load, or else a `load` that fetches one when it is wanted.
 * With a `section` it has the masthead, with that section marked; null marks none.
 * @typedef {{path: string, section?: string | null} & ({page: Page} | {load: () => Promise<{default: Page}>})} Route
 */

/** @type {Route[]} */
export const ROUTES = [
  { path: "", section: "", page: homeScreen },
  { path: "solo", page: soloScreen },
  { path: "r/:code", page: ({ code }) => roomScreen({ type: "join", room: `/r/${code}` }) },
  { path: "more", section: null, load: () => import("../pages/more-games.js") },
  { path: "daily", section: null, load: () => import("../pages/daily.js") },
  { path: "quick", section: null, load: () => import("../pages/quick-match.js") },
  { path: "watch", section: "watch", load: () => import("../pages/watch.js") },
  { path: "watch/best", section: "watch", load: () => import("../pages/best-game.js") },
  { path: "leaders", section: "leaders", load: () => import("../pages/leaderboard.js") },
  { path: "learn", section: "learn", load: () => import("../pages/learn.js") },
  { path: "stats", section: "stats", load: () => import("../pages/statistics.js") },
  { path: "games", section: "stats", load: () => import("../pages/my-games.js") },
  { path: "replay/:code", load: () => import("../pages/replay.js") },
];

/**
 * @param {string} path One that no route has leads home.
 * @param {URLSearchParams} query
 * @param {RoomRequest | null} request
 */
export function screenFor(path, query, request) {
  if (request) return roomScreen(request);
  const matchOf = (/** @type {Route} */ route) => path.match(`^${route.path.replace(":code", "(.+)")}$`);
  const route = ROUTES.find(matchOf) ?? ROUTES[0];
  const address = { query, code: matchOf(route)?.[1] ?? "" };
  if ("page" in route) return open(route, route.page, address);
  return route.load().then(
    (module) => open(route, module.default, address),
    () => problemScreen("This page could not be fetched. Check your connection, then reload."),
  );
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {Address} address
 */
function open({ section }, page, address) {
  const frame = (/** @type {Screen} */ screen) =>
    section === undefined ? screen : withMasthead(section, screen);
  const screen = page(address);
  return screen instanceof Promise ? screen.then(frame) : frame(screen);
}
