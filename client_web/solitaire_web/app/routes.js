/** Which screen each address shows. The server reads each `path` and its `import`, to serve and preload the page. */

/** @import { RoomRequest } from "../net/room-client.js" */
/** @import { Routes, Screen } from "./router.js" */
import { loadLessonText, t } from "../i18n/text.js";
import { closeEarlySocket, openEarlySocket } from "../net/connection.js";
import { problemScreen } from "../pages/problem.js";
import { loadSharedParts, loadSoloParts } from "../room/modes/parts-loader.js";
import { savedGameFor } from "../solo/saved-games.js";
import { emblem, withMasthead } from "../ui/masthead.js";
import { isFreshLoad, rewriteAddress, wasReloaded } from "./history.js";
import { identity } from "./identity.js";
import { importLate, whenIdle } from "./late-imports.js";
import { BadLink, trimCode } from "./links.js";
import { currentPath, SOCKET_URL, urlOf } from "./router.js";

/**
 * @typedef {object} Address
 * @property {URLSearchParams} query
 * @property {string} code What stands for `:code` in the route's path.
 * @property {boolean} isFresh Only then may the page start something unasked: not after Back, Forward or a reload.
 * @property {boolean} isReload
 * @property {AbortSignal} leaving Aborted as soon as the player goes to another address.
 */

/** @typedef {(address: Address) => Screen | Promise<Screen>} Page */

/**
 * @typedef {object} Route
 * @property {string} path
 * @property {() => Promise<{default: Page}>} load
 * @property {string | null} [section] With one it has the masthead, with that section marked; null marks none.
 * @property {boolean} [connects] Its page opens a socket at once, even for a newcomer.
 */

/** @type {Route[]} */
export const ROUTES = [
  { path: "", section: "", load: () => import("../pages/home.js") },
  { path: "solo", connects: true, load: () => import("../pages/solo.js") },
  { path: "r/:code", connects: true, load: () => import("../pages/room.js").then(joining) },
  { path: "c/:code", section: null, connects: true, load: () => import("../pages/club.js") },
  { path: "tournaments", section: null, load: () => import("../pages/new-tournament.js") },
  { path: "t/:code/wall", connects: true, load: () => import("../pages/wall.js") },
  { path: "t/:code", section: null, connects: true, load: () => import("../pages/tournament.js") },
  { path: "more", section: null, load: () => import("../pages/more-games.js").then(withLessonText) },
  { path: "daily", section: null, load: () => import("../pages/daily.js") },
  { path: "quick", section: null, load: () => import("../pages/quick-match.js") },
  { path: "watch", section: "watch", load: () => import("../pages/watch.js") },
  { path: "watch/best", section: "watch", load: () => import("../pages/best-game.js") },
  { path: "leaders", section: "leaders", load: () => import("../pages/leaderboard.js") },
  { path: "learn", section: "learn", load: () => import("../pages/learn.js").then(withLessonText) },
  { path: "stats", section: "stats", load: () => import("../pages/statistics.js") },
  { path: "games", section: "stats", load: () => import("../pages/my-games.js") },
  { path: "replay/:code", load: () => import("../pages/replay.js") },
];

/** @param {{default: Page}} module */
const withLessonText = (module) => loadLessonText().then(() => module);

/**
 * @param {typeof import("../pages/room.js")} module
 * @returns {{default: Page}}
 */
const joining = ({ roomScreen }) => ({
  async default({ code, query, isFresh, isReload }) {
    const room = `/r/${code}`;
    if (savedGameFor({ type: "join", room })) await loadSoloParts();
    // A link to a room is most often a friend's. Its parts come while the server answers.
    else loadSharedParts();
    if (!query.has("watch") && (isFresh || isReload)) return roomScreen({ type: "join", room });
    return roomScreen({ type: "join", room, role: "spectator" }, { sitIfIdle: !query.has("watch") });
  },
});

/**
 * A room that is to be made has no address yet.
 * @param {RoomRequest} request
 * @returns {Route["load"]}
 */
const making = (request) => async () => {
  const isSolo = request.type === "create" && request.mode === "solo";
  const [{ roomScreen }] = await Promise.all([import("../pages/room.js"), isSolo && loadSoloParts()]);
  return { default: () => roomScreen(request) };
};

/** @type {(route: Route, path: string) => RegExpExecArray | null} */
const match = (route, path) => new RegExp(`^${route.path.replace(":code", "(.+)")}$`, "is").exec(path);

/** @param {string} path */
const routeAt = (path) => ROUTES.find((route) => match(route, path));

/** Fetches the page for the address bar, and meanwhile opens its socket. */
export async function loadFirstPage() {
  const route = routeAt(currentPath());
  // A hello makes a player, and somebody who only comes back to an address may be offered a button instead.
  if (route?.connects && (isFreshLoad() || identity.exists)) openEarlySocket(SOCKET_URL, identity);
  await route?.load();
}

/** Fetches Home and the table ahead of need, so that each leads to the other even if the link is then cut. */
export async function loadSoloPlay() {
  await whenIdle();
  emblem(); // Making the picture fetches it.
  await Promise.all(["", "solo"].map(routeAt).map((route) => route && importLate(route.load)));
  await loadSoloParts();
}

/** @type {Routes} */
export function screenFor({ path, request, isFirst, ...rest }) {
  if (request) return loadAndOpen({ path, load: making(request) }, { ...rest, code: "", isReload: false });
  const route = routeAt(path);
  if (!route) return problemScreen(t("problem-no-such-page"));
  const code = encodeURIComponent(trimCode(match(route, path)?.[1] ?? ""));
  rewriteAddress(urlOf(route.path.replace(":code", code)) + location.search + location.hash);
  return loadAndOpen(route, { ...rest, code, isReload: isFirst && wasReloaded() }).finally(closeEarlySocket);
}

/**
 * @param {Route} route
 * @param {Address} address
 */
async function loadAndOpen(route, address) {
  const module = await importLate(route.load);
  if (address.leaving.aborted || module === "outdated") return null;
  return module === "failed" ? problemScreen(t("problem-not-fetched")) : open(route, module.default, address);
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {Address} address
 */
function open({ section }, page, address) {
  const frame = (/** @type {Screen} */ screen) =>
    section === undefined ? screen : withMasthead(section, screen);
  try {
    const screen = page(address);
    return screen instanceof Promise ? screen.then(frame, explain) : frame(screen);
  } catch (error) {
    return explain(error);
  }
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof BadLink) return problemScreen(error.message);
  throw error;
}
