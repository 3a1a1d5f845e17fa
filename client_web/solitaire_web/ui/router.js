/** Shows one screen at a time, and keeps the address bar in step. Paths are relative to the site's root. */

/** @import { Entry } from "../net/visit.js" */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} [leave]
 */

/** @typedef {(path: string, query: URLSearchParams, entry: Entry | null) => Screen} Routes */

const ROOT = new URL(document.baseURI);

/** @type {Routes} */
let routes;
/** @type {Screen | undefined} */
let current;

/** @param {string} path */
export const urlOf = (path) => new URL(path, ROOT).href;

/** @param {Routes} chosen */
export function startRouter(chosen) {
  routes = chosen;
  // A relative base would mean something else once the address has changed.
  document.querySelector("base")?.setAttribute("href", ROOT.href);
  addEventListener("popstate", route);
  route();
}

/**
 * @param {string} path
 * @param {Entry | null} entry A room to make, which has no address until the server has named it.
 */
export function go(path, entry = null) {
  history.pushState(entry, "", urlOf(path));
  route();
}

/**
 * Gives the current screen its lasting address, so that a reload comes back to it.
 * @param {string} path
 */
export function settleAt(path) {
  if (location.href !== urlOf(path)) history.replaceState(null, "", urlOf(path));
}

/** @param {Screen} screen */
export function show(screen) {
  current?.leave?.();
  current = screen;
  document.body.replaceChildren(screen.element);
}

function route() {
  const path = location.pathname.slice(ROOT.pathname.length);
  show(routes(path, new URLSearchParams(location.search), history.state));
}
