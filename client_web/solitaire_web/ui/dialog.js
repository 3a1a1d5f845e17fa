/** Modal dialogs. The browser traps the focus in them, closes them on Esc, and gives the focus back. Back closes them too. */

import { addDialogEntry } from "../app/history.js";
import { t } from "../i18n/text.js";
import { button, el } from "./element.js";
import { iconButton } from "./icons.js";

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("dialog-close"), () => dialog.close(), "bare corner");
  const panel = el("div", { class: "panel" }, el("h2", {}, title), ...content, close);
  const dialog = el("dialog", { "aria-label": title }, panel);
  dialog.addEventListener("close", () => dialog.remove());
  // The panel fills the dialog, so only a press on the backdrop has the dialog itself as its target.
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog && !event.defaultPrevented) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  addDialogEntry();
  return dialog;
}

/** @returns {boolean} Whether any was open. */
export function closeDialogs() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

/**
 * Asks before something that cannot be taken back.
 * @param {{question: string, detail: string | string[], yes: string, no?: string, className?: "danger" | "primary"}} words
 * @param {() => void} goAhead
 * @param {HTMLElement[]} others Further ways out, below the two answers.
 */
export function confirmFirst(
  { question, detail, yes, no = t("dialog-keep-playing"), className = "danger" },
  goAhead,
  ...others
) {
  const agree = () => {
    dialog.close();
    goAhead();
  };
  const cancel = button(no, () => dialog.close());
  const choices = el("div", { class: "row" }, cancel, button(yes, agree, className));
  const paragraphs = [detail].flat().map((words) => el("p", { class: "soft" }, words));
  const dialog = openDialog(question, ...paragraphs, choices, ...others);
}
