import { button, el } from "./element.js";

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} answer The label of the button that goes ahead.
 * @param {() => void} goAhead
 */
export function askFirst(question, answer, goAhead) {
  const dialog = el("dialog", { class: "panel", "aria-label": question }, el("p", {}, question));
  const agree = () => {
    dialog.close();
    goAhead();
  };
  const cancel = button("Keep playing", () => dialog.close());
  dialog.append(el("div", { class: "row" }, cancel, button(answer, agree, "primary")));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
