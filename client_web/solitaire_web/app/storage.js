/**
 * What the browser keeps from one page load to the next. Where it blocks storage, the tab's history carries it
 * instead, so that at least a reload finds the same player.
 */

import { carried, saveCarried } from "./history.js";

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(`solitaire.${key}`);
  } catch {
    return null;
  }
}

// Storage may have been allowed since, and then what it holds is the newer.
for (const key of Object.keys(carried)) if (stored(key) !== null) delete carried[key];

/** @param {string} key */
export const recall = (key) => carried[key] ?? stored(key);

/** Whether the value will be lost with this tab. @param {string} key */
export const isUnsaved = (key) => key in carried;

/**
 * @param {string} key
 * @param {string | null} value
 */
export function remember(key, value) {
  try {
    // A tab sees another's writes late. Writing what seems to be there already could undo one.
    if (stored(key) !== (value ?? "")) localStorage.setItem(`solitaire.${key}`, value ?? "");
    delete carried[key];
  } catch {
    if (carried[key] === (value ?? "")) return;
    carried[key] = value ?? "";
    saveCarried();
  }
}
