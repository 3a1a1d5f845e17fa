/** Importing a module once the page is running, which may fail for want of a link, or because the server has moved on. */

import { serverVersion, VERSION } from "./upgrade.js";

/** A browser remembers a failed import, and fails it again without asking the server, until the page is reloaded. */
let hasFailed = false;
/** @type {Set<Promise<unknown>>} */
const underWay = new Set();

/**
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {Promise<Module | "outdated" | "failed">} `outdated`: it takes a reload.
 */
export async function importLate(load) {
  // Only a press counts as another try, or a file that never comes would reload the page for ever.
  const isRetry = hasFailed && navigator.userActivation.isActive;
  const loading = load();
  underWay.add(loading);
  try {
    return await loading;
  } catch {
    hasFailed = true;
    const version = await serverVersion();
    return version !== null && (version !== VERSION || isRetry) ? "outdated" : "failed";
  } finally {
    underWay.delete(loading);
  }
}

/** Safari has no idle callbacks. @param {(value: unknown) => void} callback */
const callWhenIdle = (callback) =>
  "requestIdleCallback" in globalThis
    ? requestIdleCallback(callback, { timeout: 1000 })
    : setTimeout(callback);

/** For what can wait, so that it takes no connection from an import that a screen needs. */
export async function whenIdle() {
  do {
    await Promise.allSettled(underWay);
    await new Promise(callWhenIdle);
  } while (underWay.size > 0);
}
