/** Shows one screen at a time, and keeps the address bar in step. Paths are relative to the site's root. */

/** @import { RoomRequest } from "../net/room-client.js" */
import { closeDialogs } from "../ui/dialog.js";
import { el, focusOn } from "../ui/element.js";
import { followHistory, reload, rewriteAddress, visit } from "./history.js";
import { askToLeave, mustAskToLeave } from "./leaving.js";
import { readPath, readQuery } from "./links.js";
import { nameTab } from "./tab-title.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} [leave]
 * @property {() => boolean} [isBusy] Whether a reload would lose something, or hold somebody up.
 */

/**
 * @typedef {object} Destination
 * @property {string} path
 * @property {URLSearchParams} query
 * @property {RoomRequest | null} request
 * @property {boolean} isFirst The page has only just been loaded.
 * @property {boolean} isFresh Reached by a press or a link, and not by Back, Forward or a reload.
 * @property {AbortSignal} leaving
 */

/** @typedef {(to: Destination) => Screen | Promise<Screen | null>} Routes Null: it takes a reload to show it. */

const ROOT = new URL(document.baseURI);

/** @type {Routes} */
let routes;
/** @type {Screen | undefined} */
let current;
/** @type {ReturnType<Routes> | undefined} */
let wanted;
let leaving = new AbortController();

/** @param {string} path */
export const urlOf = (path) => new URL(path, ROOT).href;

/** The path in the address bar. */
export const currentPath = () => readPath(location.pathname.slice(ROOT.pathname.length));

export const SOCKET_URL = urlOf("ws").replace(/^http/, "ws");

/** @param {Routes} chosen */
export function startRouter(chosen) {
  routes = chosen;
  // A relative base would mean something else once the address has changed.
  document.querySelector("base")?.setAttribute("href", ROOT.href);
  followHistory({ arrived: route, closeDialogs, mustAskToLeave, askToLeave });
}

/**
 * @param {string} path
 * @param {RoomRequest | null} request A room to make, which has no address until the server has named it.
 */
export function go(path, request = null) {
  askToLeave(() => {
    visit(urlOf(path), "pushState");
    route(true, request);
  });
}

/**
 * Gives the current screen its lasting address, so that a reload comes back to it.
 * @param {string} path
 */
export function replaceAddress(path) {
  // While another screen is on its way, the address is already that one's.
  if (!(wanted instanceof Promise)) rewriteAddress(urlOf(path));
}

/**
 * Goes on to another screen, and leaves no way back to this one.
 * @type {typeof go}
 */
export function redirect(path, request = null) {
  visit(urlOf(path), "replaceState");
  route(true, request);
}

/**
 * A link within the site, which is followed without loading the page again.
 * @param {string} path
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function link(path, attributes, ...children) {
  const element = el("a", { href: urlOf(path), ...attributes }, ...children);
  element.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(path);
  });
  return element;
}

/** A screen that is still on its way counts as busy. */
export const isScreenBusy = () => wanted instanceof Promise || Boolean(current?.isBusy?.());

/** @param {Screen} screen */
export function show(screen) {
  const previous = current;
  previous?.leave?.();
  closeDialogs();
  current = screen;
  document.body.replaceChildren(screen.element, ...document.querySelectorAll(".notice.floating"));
  const heading = screen.element.querySelector("h1");
  nameTab(heading?.textContent ?? "");
  if (!previous) return;
  scrollTo(0, 0);
  if (heading) focusOn(heading);
}

/**
 * @param {boolean} isFresh
 * @param {RoomRequest | null} request
 */
function route(isFresh, request = null) {
  leaving.abort();
  leaving = new AbortController();
  const path = currentPath();
  const query = readQuery(location.search);
  const next = routes({ path, query, request, isFirst: !current, isFresh, leaving: leaving.signal });
  wanted = next;
  if (!(next instanceof Promise)) return show(next);
  next.then((screen) => {
    // The player may have gone elsewhere by the time a slow screen is ready.
    if (wanted !== next) return screen?.leave?.();
    if (!screen) return reload(isFresh);
    wanted = screen;
    show(screen);
  });
}
