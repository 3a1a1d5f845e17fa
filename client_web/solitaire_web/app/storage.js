/** What the browser keeps from one page load to the next. */

/**
 * Stands in for storage that the browser blocks: what is kept then lasts as long as the page.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`solitaire.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`solitaire.${key}`, value ?? "");
  } catch {
    unsaved.set(key, value ?? "");
  }
}
