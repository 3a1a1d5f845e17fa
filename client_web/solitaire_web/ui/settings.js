/** The dialog for how the page looks and sounds. Every choice takes effect at once. */

import { nameField } from "../app/identity.js";
import { prefer, preferred } from "../app/preferences.js";
/** @import { CHOICES, Preference } from "../app/preferences.js" */
import { openDialog } from "./dialog.js";
import { el } from "./element.js";
import { choice } from "./fields.js";

/** @type {{[Name in Preference]: [label: string, words: Record<(typeof CHOICES)[Name][number], string>]}} */
const WORDS = {
  theme: ["Theme", { auto: "Auto", light: "Light", dark: "Dark" }],
  suits: ["Suits", { "two-colour": "Two colours", "four-colour": "Four colours" }],
  hand: ["Hand", { left: "Left", right: "Right" }],
  sound: ["Sound", { on: "On", off: "Off" }],
  reactions: ["Reactions", { on: "Shown", off: "Muted" }],
};

/** @param {Preference} name */
export const preferenceChoice = (name) =>
  choice(WORDS[name][0], WORDS[name][1], preferred(name), (value) => prefer(name, value));

export function openSettings() {
  const choices = /** @type {Preference[]} */ (Object.keys(WORDS)).map(preferenceChoice);
  const note = el("p", { class: "note" }, "A new name shows from your next game on.");
  openDialog("Settings", el("div", { class: "choices" }, ...choices), el("div", {}, nameField(), note));
}
