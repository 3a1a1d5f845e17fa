/** Controls that several forms share. */

import { t } from "../i18n/text.js";
import { el, field } from "./element.js";
import { iconButton } from "./icons.js";

const COPIED_MS = 2000;

/**
 * A row of options, of which one is chosen.
 * @param {string} label
 * @param {Record<string, string>} options The words for each value.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function choice(label, options, chosen, choose) {
  const segments = Object.entries(options).map(([value, words]) => {
    const radio = el("input", { type: "radio", name: label, value });
    radio.checked = value === chosen;
    radio.addEventListener("change", () => choose(value));
    return el("label", {}, radio, words);
  });
  return el(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": label },
    el("span", {}, label),
    el("div", { class: "segments" }, ...segments),
  );
}

/**
 * A link with a button that copies it.
 * @param {string} label
 * @param {string} address
 */
export function linkField(label, address = "") {
  const input = el("input", { readonly: "", value: address });
  input.addEventListener("focus", () => input.select());
  const copy = iconButton("copy", t("field-copy"), () => {
    input.focus();
    input.select();
    // The newer clipboard API is missing on plain http, which is how a home network serves the page.
    if (!document.execCommand("copy")) return;
    copy.focus();
    copy.lastChild?.replaceWith(el("span", {}, t("field-copied")));
    setTimeout(() => copy.lastChild?.replaceWith(el("span", {}, t("field-copy"))), COPIED_MS);
  });
  return { element: el("div", { class: "row" }, field(label, input), copy), input };
}

/**
 * Opens the device's share sheet, and is hidden where there is none.
 * @param {string} text
 * @param {() => string} address
 */
export function shareButton(text, address) {
  // Closing the sheet rejects the promise, and is no fault.
  const share = iconButton("share", t("field-share"), () =>
    navigator.share({ text, url: address() }).catch(() => {}),
  );
  share.hidden = !("share" in navigator);
  return share;
}

/** @param {[name: string, value: string][]} pairs */
export const figures = (pairs) =>
  el(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );
