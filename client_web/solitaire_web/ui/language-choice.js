/** Choosing the language in Settings. It takes a reload, which waits for as long as it would lose something. */

import { reload } from "../app/history.js";
import { isScreenBusy } from "../app/router.js";
import { recall, remember } from "../app/storage.js";
import { hasTypedText, isPlayerBusy } from "../app/upgrade.js";
import { LANGUAGES, LOCALE, languageFor } from "../i18n/language.js";
import { t } from "../i18n/text.js";
import { checkServer } from "../net/reachability.js";
import { button, el, setText } from "./element.js";
import { newErrorLine } from "./errors.js";
import { icon } from "./icons.js";

/** A reload that has had to wait also lets the player see how their race has ended. */
const IDLE_MS = 3000;
const POLL_MS = 500;

/** @type {number | undefined} */
let polling;

/** Empty for the browser's. */
const chosen = () => Object.keys(LANGUAGES).find((tag) => tag === recall("language")) ?? "";

const isChangeDue = () => languageFor(chosen()) !== LOCALE;

function reloadWhenHarmless() {
  const isHarmless = () => isChangeDue() && !isScreenBusy() && !isPlayerBusy();
  let lastBusy = performance.now();
  clearInterval(polling);
  polling = setInterval(async () => {
    if (isHarmless() && performance.now() - lastBusy < IDLE_MS) return;
    lastBusy = performance.now();
    if (isHarmless() && (await checkServer()) && isHarmless()) reload(false);
  }, POLL_MS);
}

export function languageChoice() {
  const select = el(
    "select",
    {},
    el("option", { value: "" }, t("settings-language-auto")),
    ...Object.entries(LANGUAGES).map(([tag, name]) => el("option", { value: tag, lang: tag }, name)),
  );
  const label = el(
    "label",
    { class: "choice" },
    el("span", {}, icon("globe"), t("settings-language")),
    select,
  );
  const [note, errorLine] = [el("p", { class: "note", role: "status" }), newErrorLine()];
  const reloadNow = button(t("settings-language-now"), async () => (await canFetch()) && reload(false));
  /** An arrow key chooses each language that it passes, and must not reload the page at the first. */
  let isKeyDown = false;

  function draw() {
    select.value = chosen();
    setText(note, isChangeDue() ? t("settings-language-later") : "");
    reloadNow.hidden = !isChangeDue();
  }

  /** Another language's files have yet to be fetched. */
  async function canFetch() {
    const isReachable = await checkServer();
    setText(errorLine, isReachable ? "" : t("settings-language-offline"));
    return isReachable;
  }

  async function choose() {
    const [tag, byKey] = [select.value, isKeyDown];
    if (languageFor(tag) !== LOCALE && !(await canFetch())) return draw();
    if (tag !== select.value) return; // Another has been chosen meanwhile.
    remember("language", tag);
    if (isChangeDue() && !byKey && !isScreenBusy() && !hasTypedText()) return reload(false);
    reloadWhenHarmless();
    draw();
  }

  select.addEventListener("change", choose);
  for (const type of ["keydown", "keyup", "pointerdown"]) {
    select.addEventListener(type, () => {
      isKeyDown = type === "keydown";
    });
  }
  draw();
  return el("div", { class: "language" }, label, note, reloadNow, errorLine);
}
