/** A list of which only the start is shown, until the player asks for the rest. */

import { t } from "../i18n/text.js";
import { button, replaceIfChanged, setText } from "../ui/element.js";

/**
 * @param {HTMLElement} list
 * @param {number} length How many are shown at first.
 */
export function longList(list, length) {
  let isWhole = false;
  let redraw = () => {};
  const toggle = button("", () => {
    isWhole = !isWhole;
    redraw();
    if (!isWhole) toggle.scrollIntoView({ block: "nearest" });
  });
  return {
    toggle,
    /**
     * @param {HTMLElement[]} items
     * @param {(index: number) => boolean} isKept Shown wherever it stands.
     */
    show(items, isKept = () => false) {
      const start = items.filter((_, index) => index < length || isKept(index));
      toggle.hidden = start.length === items.length;
      redraw = () => {
        replaceIfChanged(list, isWhole ? items : start);
        setText(toggle, isWhole ? t("club-show-fewer") : t("club-show-all", { count: items.length }));
      };
      redraw();
    },
  };
}
