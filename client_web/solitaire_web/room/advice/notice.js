/** The notice that shows a hint or the solver's answer. It stays beside the cards until it is dismissed. */

/** @import { Stake } from "../daily-place.js" */
/** @import { RoomContext } from "../part.js" */
import { t } from "../../i18n/text.js";
import { button, el } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";

/** @typedef {[label: string, press: () => void]} Choice */

/**
 * @param {string} className
 * @param {RoomContext} context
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
    element.append(el("p", {}, words), iconButton("close", t("advice-dismiss"), dismiss, "bare"));
    if (buttons.length) element.append(el("div", { class: "row" }, ...buttons));
    announce(words);
  }

  return { element, tell, clear };
}

/** @param {Stake} stake */
export const assistedWarning = (stake) => (stake ? t("advice-assisted-daily") : t("advice-assisted"));
