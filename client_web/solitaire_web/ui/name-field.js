/** The field in which a player sees their name, and changes it. */

import { identity, names, typeName } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { untranslatedName } from "../i18n/names.js";
import { t } from "../i18n/text.js";
import { Connection } from "../net/connection.js";
import { el, field } from "./element.js";
import { showNotice } from "./floating-notice.js";

/** The server cuts a name at as many graphemes. */
const LONGEST_NAME = 24;
/** In UTF-16 units. It leaves room for a name of the longest emoji, and keeps a command small. */
const LONGEST_INPUT = 512;
/** After the last key, a name is sent without waiting for the field to be left. */
const PAUSE_MS = 2000;

/** @type {number | undefined} */
let sending;
/** @type {HTMLInputElement | null} The field that is being typed in, whose text is left alone. */
let editing = null;

const fields = () => [...document.querySelectorAll("input")].filter((input) => input.name === "nickname");

names.addEventListener("change", showName);
names.addEventListener("refused", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const input = fields().at(-1);
  input?.setCustomValidity(event.detail);
  const isInUse = input === document.activeElement;
  if (!isInUse) showNotice(t("field-name-kept", { why: event.detail, name: identity.shownName }));
  if (isInUse || input?.closest("dialog")) input?.reportValidity(); // A dialog covers the notice.
});

export function nameField() {
  const input = el("input", {
    name: "nickname",
    autocomplete: "nickname",
    placeholder: t("field-name-placeholder"),
    maxlength: String(LONGEST_INPUT),
    value: identity.shownName,
  });
  /** @param {Event} event */
  function take(event) {
    // Changing the text would break off an input method in the middle of a word.
    if (!(event instanceof InputEvent && event.isComposing)) cutToLength(input);
    editing = input;
    input.setCustomValidity("");
    typeName(untranslatedName(input.value.trim()));
    sendNameIn(PAUSE_MS);
  }
  function finish() {
    input.setCustomValidity("");
    if (editing !== input) return;
    editing = null;
    showName();
    sendNameIn(0);
  }
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", take);
  input.addEventListener("compositionend", take);
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
  return field(t("field-name"), input);
}

function showName() {
  for (const input of fields().filter((each) => each !== editing)) {
    input.defaultValue = identity.shownName;
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
  }
}

/** @param {number} milliseconds */
function sendNameIn(milliseconds) {
  clearTimeout(sending);
  // A newcomer's name goes with their first hello.
  sending = setTimeout(() => identity.exists && identity.hasNewName && exchangeNames(), milliseconds);
}

/** Any connection exchanges names with the server. This one does no more, and goes on until they agree. */
const courier = new Connection(SOCKET_URL, identity, {
  dropped: () => identity.hasNewName || courier.close(),
  received({ type }) {
    if (type === "welcome") courier.send({ type: "ping", id: 1 });
    else if (identity.hasNewName && !editing) courier.reopenLater();
    else courier.close();
  },
});

export const exchangeNames = () => courier.open();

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
