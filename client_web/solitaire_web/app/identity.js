/** The player's token and name, kept in the browser. */

/** @import { Identity } from "../net/connection.js" */
import { t } from "../i18n/text.js";
import { el, field } from "../ui/element.js";
import { rewriteAddress } from "./history.js";
import { readQuery } from "./links.js";
import { urlOf } from "./router.js";
import { recall, remember } from "./storage.js";

/** The server cuts a name at as many graphemes. */
const LONGEST_NAME = 24;
/** In UTF-16 units. It leaves room for a name of the longest emoji, and keeps a hello small. */
const LONGEST_INPUT = 512;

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
  const input = el("input", {
    autocomplete: "nickname",
    placeholder: t("field-name-placeholder"),
    maxlength: String(LONGEST_INPUT),
    value: identity.name ?? "",
  });
  /** @param {Event} event */
  function take(event) {
    // Changing the text would break off an input method in the middle of a word.
    if (!(event instanceof InputEvent && event.isComposing)) cutToLength(input);
    identity.name = input.value.trim();
  }
  input.addEventListener("input", take);
  input.addEventListener("compositionend", take);
  return field(t("field-name"), input);
}

/** @param {string} text */
const graphemes = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/**
 * Takes back what was typed or pasted last, as `maxlength` does, but never half of a character.
 * @param {HTMLInputElement} input
 */
function cutToLength(input) {
  const excess = graphemes(input.value.trimStart()).length - LONGEST_NAME;
  if (excess <= 0) return;
  const caret = input.selectionEnd ?? input.value.length;
  const kept = graphemes(input.value.slice(0, caret)).slice(0, -excess).join("");
  input.setRangeText("", kept.length, caret, "end");
}

/** The token is in the fragment, which a browser sends to no server and so to no log. */
export const privateLink = () => urlOf(`stats#${new URLSearchParams({ token: identity.token ?? "" })}`);

/** Reads a private link, and wipes it from the address bar, where it could be seen or copied. */
export function takeTokenFromAddress() {
  const token = readQuery(location.hash.slice(1)).get("token");
  if (token !== null) rewriteAddress(urlOf("stats"));
  return token?.trim() || null;
}
