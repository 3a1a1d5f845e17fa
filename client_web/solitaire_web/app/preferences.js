/** How the player likes the page. Each choice is also a data attribute of the root, for the style sheets. */

import { recall, remember } from "./storage.js";

/** The first of each list is the default. */
export const CHOICES = /** @type {const} */ ({
  theme: ["auto", "light", "dark"],
  suits: ["two-colour", "four-colour"],
  deck: ["classic", "large-print"],
  hand: ["right", "left"],
  sound: ["on", "off"],
  reactions: ["on", "off"],
});

/** @typedef {keyof typeof CHOICES} Preference */

/** Dispatches `change`. */
export const preferences = new EventTarget();

/**
 * @template {Preference} Name
 * @param {Name} name
 * @returns {(typeof CHOICES)[Name][number]}
 */
export const preferred = (name) =>
  CHOICES[name].find((choice) => choice === recall(name)) ?? CHOICES[name][0];

/**
 * @param {Preference} name
 * @param {string} choice
 */
export function prefer(name, choice) {
  remember(name, choice);
  markRoot();
  preferences.dispatchEvent(new Event("change"));
}

function markRoot() {
  for (const name of /** @type {Preference[]} */ (Object.keys(CHOICES))) {
    document.documentElement.setAttribute(`data-${name}`, preferred(name));
  }
}

markRoot();
