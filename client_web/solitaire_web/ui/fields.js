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
    return el("label", words.length > 1 ? {} : { class: "figure" }, radio, words);
  });
  return el(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": label },
    el("span", {}, label),
    el("div", { class: "segments" }, ...segments),
  );
}

/**
 * @param {string} label
 * @param {string} detail Stands under the label.
 * @param {boolean} checked
 */
export function checkbox(label, detail, checked) {
  const input = el("input", { type: "checkbox" });
  input.checked = checked;
  const words = el("span", {}, label, " ", el("small", { class: "soft" }, detail));
  return { element: el("label", { class: "check explained" }, input, words), input };
}

/**
 * A whole number, to type or to step through. What is typed out of range becomes the nearest that is allowed.
 * @param {string} label
 * @param {number} value
 * @param {{min: number, max: number, step?: number, caption?: Node | string}} options The buttons go to multiples
 *   of `step`. A `caption` is shown in place of the label.
 */
export function stepper(label, value, { min, max, step = 1, caption = label }) {
  const input = el("input", { type: "number", inputmode: "numeric", "aria-label": label });
  Object.assign(input, { min, max, value });
  const allowed = (/** @type {number} */ number) => Math.min(max, Math.max(min, Math.round(number)));
  const read = () => allowed(input.valueAsNumber || 0);

  /** @param {number} number */
  function stepTo(number) {
    input.valueAsNumber = allowed(number);
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }

  const down = () => stepTo((Math.ceil(read() / step) - 1) * step);
  const up = () => stepTo((Math.floor(read() / step) + 1) * step);
  const less = iconButton("minus", t("field-less", { label }), down, "bare framed");
  const more = iconButton("plus", t("field-more", { label }), up, "bare framed");
  less.disabled = more.disabled = min === max;
  input.addEventListener("change", () => {
    input.valueAsNumber = read();
  });
  return {
    element: el("div", { class: "stepper" }, el("span", {}, caption), el("div", {}, less, input, more)),
    input,
    read,
  };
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
