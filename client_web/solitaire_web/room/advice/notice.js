/** The notice in which hints and the solver speak. It stays, beside the cards, until it is put away. */

/** @import { Board } from "../../board/board.js" */
import { button, el } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";

/**
 * @typedef {object} Corner What an adviser needs of the room.
 * @property {Board} board
 * @property {(words: string) => void} announce
 */

/** @typedef {[label: string, press: () => void]} Choice */

/**
 * @param {string} look
 * @param {Corner} corner
 * @param {() => void} [dismissed]
 */
export function adviceNotice(look, { board, announce }, dismissed) {
  const element = el("div", { class: `notice counsel ${look}` });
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
