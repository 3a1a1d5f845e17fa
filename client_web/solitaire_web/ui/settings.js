/** The dialog for how the page looks and sounds. Every choice but the language takes effect at once. */

/** @import { CHOICES, Preference } from "../app/preferences.js" */
import { identity } from "../app/identity.js";
import { prefer, preferred } from "../app/preferences.js";
import { t } from "../i18n/text.js";
import { openDialog } from "./dialog.js";
import { el } from "./element.js";
import { choice } from "./fields.js";
import { languageChoice } from "./language-choice.js";
import { exchangeNames, nameField } from "./name-field.js";

/** @type {{[Name in Preference]: () => [label: string, words: Record<(typeof CHOICES)[Name][number], string>]}} */
const WORDS = {
  theme: () => [
    t("settings-theme"),
    { auto: t("settings-theme-auto"), light: t("settings-theme-light"), dark: t("settings-theme-dark") },
  ],
  suits: () => [
    t("settings-suits"),
    { "two-colour": t("settings-suits-two"), "four-colour": t("settings-suits-four") },
  ],
  deck: () => [
    t("settings-deck"),
    { classic: t("settings-deck-classic"), "large-print": t("settings-deck-large") },
  ],
  hand: () => [t("settings-hand"), { left: t("settings-hand-left"), right: t("settings-hand-right") }],
  sound: () => [t("settings-sound"), { on: t("settings-sound-on"), off: t("settings-sound-off") }],
  reactions: () => [
    t("settings-reactions"),
    { on: t("settings-reactions-on"), off: t("settings-reactions-off") },
  ],
};

/** @param {Preference} name */
export function preferenceChoice(name) {
  const [label, words] = WORDS[name]();
  return choice(label, words, preferred(name), (value) => prefer(name, value));
}

export function openSettings() {
  if (identity.exists && !identity.name) exchangeNames();
  const choices = /** @type {Preference[]} */ (Object.keys(WORDS)).map(preferenceChoice);
  const note = el("p", { class: "note" }, t("settings-name-note"));
  openDialog(
    t("site-settings"),
    el("div", { class: "choices" }, languageChoice(), ...choices),
    el("div", {}, nameField(), note),
  );
}
