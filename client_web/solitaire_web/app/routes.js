/** Which screen each address shows. The server reads each `path` here, to know where to serve the page. */

/** @import { Routes, Screen } from "./router.js" */
import { t } from "../i18n/text.js";
import { homeScreen } from "../pages/home.js";
import { problemScreen } from "../pages/problem.js";
import { roomScreen } from "../pages/room.js";
import { soloScreen } from "../pages/solo.js";
import { loadSharedParts } from "../room/modes/shared-loader.js";
import { withMasthead } from "../ui/masthead.js";
import { rewriteAddress, wasReloaded } from "./history.js";
import { SEAT_SHEETS, withFiles } from "./late-files.js";
import { BadLink, trimCode } from "./links.js";
import { urlOf } from "./router.js";
import { isOutdated } from "./upgrade.js";

/**
 * @typedef {object} Address
 * @property {URLSearchParams} query
 * @property {string} code What stands for `:code` in the route's path.
 * @property {boolean} isFresh Only then may the page start something unasked: not after Back, Forward or a reload.
 * @property {boolean} isReload
 * @property {AbortSignal} leaving Aborted as soon as the player goes to another address.
 */

/** @typedef {(address: Address) => Screen | Promise<Screen>} Page */
/** @typedef {() => Promise<{default: Page}>} Loader */

/**
 * A route has a `page` that comes with the first load, or else a `load` that fetches one when it is wanted.
 * With a `section` it has the masthead, with that section marked; null marks none.
 * @typedef {{path: string, section?: string | null} & ({page: Page} | {load: Loader})} Route
 */

const LESSONS = ["learn.ftl", "learn.css", "more-games.css"];
const PUBLIC_LISTS = ["lists.css", "moderation.ftl"];
const GROUPS = ["lists.css", "clubs.css", "tournament.ftl"];
const TOURNAMENTS = [...GROUPS, "tournament.css", "shared/seat-labels.css"];
const REVIEWS = ["review.css", "review.ftl"];
const REPLAYS = [...SEAT_SHEETS, ...REVIEWS, "replay.css"];

/** @type {Route[]} */
export const ROUTES = [
  { path: "", section: "", page: homeScreen },
  { path: "solo", page: soloScreen },
  { path: "r/:code", page: joinScreen },
  {
    path: "c/:code",
    section: null,
    load: () => withFiles(import("../pages/club.js"), ...GROUPS, "shared/house-rules.css"),
  },
  {
    path: "tournaments",
    section: null,
    load: () => withFiles(import("../pages/new-tournament.js"), ...TOURNAMENTS),
  },
  { path: "t/:code/wall", load: () => withFiles(import("../pages/wall.js"), ...TOURNAMENTS, "wall.css") },
  { path: "t/:code", section: null, load: () => withFiles(import("../pages/tournament.js"), ...TOURNAMENTS) },
  { path: "more", section: null, load: () => withFiles(import("../pages/more-games.js"), ...LESSONS) },
  {
    path: "daily",
    section: null,
    load: () => withFiles(import("../pages/daily.js"), ...PUBLIC_LISTS, "daily.css"),
  },
  { path: "quick", section: null, load: () => import("../pages/quick-match.js") },
  { path: "watch", section: "watch", load: () => withFiles(import("../pages/watch.js"), ...PUBLIC_LISTS) },
  { path: "watch/best", section: "watch", load: () => import("../pages/best-game.js") },
  {
    path: "leaders",
    section: "leaders",
    load: () => withFiles(import("../pages/leaderboard.js"), ...PUBLIC_LISTS),
  },
  {
    path: "learn",
    section: "learn",
    load: () => withFiles(import("../pages/learn.js"), ...LESSONS, "shared/seat-labels.css"),
  },
  {
    path: "stats",
    section: "stats",
    load: () => withFiles(import("../pages/statistics.js"), "lists.css", ...REVIEWS),
  },
  { path: "games", section: "stats", load: () => withFiles(import("../pages/my-games.js"), "lists.css") },
  { path: "replay/:code", load: () => withFiles(import("../pages/replay.js"), ...REPLAYS) },
];

/** @type {Page} */
function joinScreen({ code, query, isFresh, isReload }) {
  const room = `/r/${code}`;
  if (!query.has("watch") && (isFresh || isReload)) return roomScreen({ type: "join", room });
  return roomScreen({ type: "join", room, role: "spectator" }, { sitIfIdle: !query.has("watch") });
}

/** @type {Routes} */
export function screenFor({ path, request, isFirst, ...rest }) {
  if (request) return roomScreen(request);
  const matchOf = (/** @type {Route} */ route) =>
    new RegExp(`^${route.path.replace(":code", "(.+)")}$`, "is").exec(path);
  const route = ROUTES.find(matchOf);
  if (!route) return problemScreen(t("problem-no-such-page"));
  const code = encodeURIComponent(trimCode(matchOf(route)?.[1] ?? ""));
  rewriteAddress(urlOf(route.path.replace(":code", code)) + location.search + location.hash);
  // A link to a room is most often a friend's. Its parts come while the socket connects.
  if (route.path === "r/:code") loadSharedParts(isFirst);
  const address = { ...rest, code, isReload: isFirst && wasReloaded() };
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
  if (address.leaving.aborted) return null;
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
