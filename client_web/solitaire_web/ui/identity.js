/** The player's token and name, kept in the browser. */

/** @import { Identity } from "../net/connection.js" */
import { el, field } from "./element.js";

/**
 * Stands in for storage that the browser blocks: the player then lasts as long as the page.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

/** @param {string} key */
function recall(key) {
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
function remember(key, value) {
  try {
    localStorage.setItem(`solitaire.${key}`, value ?? "");
  } catch {
    unsaved.set(key, value);
  }
}

/** @type {Identity} */
export const identity = {
  get token() {
    return recall("token") || null;
  },
  set token(token) {
    remember("token", token);
  },
  get name() {
    return recall("name") || null;
  },
  set name(name) {
    remember("name", name);
  },
};

export function nameField() {
  const input = el("input", { autocomplete: "nickname", maxlength: "24", value: identity.name ?? "" });
  input.addEventListener("input", () => {
    identity.name = input.value.trim();
  });
  return field("Your name", input);
}
