/** Which screen each address shows. The server reads each `path` here, to know where to serve the page. */

/** @import { Routes, Screen } from "./router.js" */
import { t } from "../i18n/text.js";
import { homeScreen } from "../pages/home.js";
import { problemScreen } from "../pages/problem.js";
import { roomScreen } from "../pages/room.js";
import { soloScreen } from "../pages/solo.js";
import { withMasthead } from "../ui/masthead.js";
import { isOutdated } from "./upgrade.js";

/**
 * @typedef {object} Address
 * @property {URLSearchParams} query
 * @property {string} code What stands for `:code` in the route's path.
 */

/** @typedef {(address: Address) => Screen | Promise<Screen>} Page */
/** @typedef {() => Promise<{default: Page}>} Loader */

/**
 * A route has a `page` that comes with the first load, or else a `load` that fetches one when it is wanted.
 * With a `section` it has the masthead, with that section marked; null marks none.
 * @typedef {{path: string, section?: string | null} & ({page: Page} | {load: Loader})} Route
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
 * A path that no route has leads home.
 * @type {Routes}
 */
export function screenFor({ path, query, request, isFirst }) {
  if (request) return roomScreen(request);
  const matchOf = (/** @type {Route} */ route) => path.match(`^${route.path.replace(":code", "(.+)")}$`);
  const route = ROUTES.find(matchOf) ?? ROUTES[0];
  const address = { query, code: matchOf(route)?.[1] ?? "" };
  return "page" in route ? open(route, route.page, address) : loadAndOpen(route, address, isFirst);
}

/**
 * @param {Route & {load: Loader}} route
 * @param {Address} address
 * @param {boolean} isFirst
 */
async function loadAndOpen(route, address, isFirst) {
  // After an upgrade the module would be a new one, among old ones.
  if (!isFirst && (await isOutdated())) return null;
  const module = await route.load().catch(() => null);
  return module ? open(route, module.default, address) : problemScreen(t("problem-not-fetched"));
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
