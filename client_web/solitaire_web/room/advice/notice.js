/** The notice that shows a hint or the solver's answer. It stays beside the cards until it is dismissed. */

/** @import { Board } from "../../board/board.js" */
import { button, el } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";

/**
 * @typedef {object} AdviceContext What hints and the solver need of the room's screen.
 * @property {Board} board
 * @property {(words: string) => void} announce
 */

/** @typedef {[label: string, press: () => void]} Choice */

/**
 * @param {string} className
 * @param {AdviceContext} context
 * @param {() => void} [dismissed]
 */
export function adviceNotice(className, { board, announce }, dismissed) {
  const element = el("div", { class: `notice advice-notice ${className}` });
  // The keys go on playing cards after a click here.
  element.addEventListener("mousedown", (event) => event.preventDefault());

  function clear() {
    if (element.contains(document.activeElement)) board.element.focus({ preventScroll: true });
    element.replaceChildren();
  }

  function dismiss() {
    clear();
    dismissed?.();
  }

  /**
   * @param {string} words
   * @param {Choice[]} choices The first is the one recommended.
   */
  function tell(words, ...choices) {
    clear();
    const buttons = choices.map(([label, press], index) => button(label, press, index ? "plain" : "primary"));
    element.append(el("p", {}, words), iconButton("close", "Dismiss", dismiss, "bare"));
    if (buttons.length) element.append(el("div", { class: "row" }, ...buttons));
    announce(words);
  }

  return { element, tell, clear };
}
