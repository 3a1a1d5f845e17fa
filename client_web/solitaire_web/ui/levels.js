/** The levels of the bots, to choose from. */

/** @import { Seat } from "../protocol.js" */
import { t } from "../i18n/text.js";
import { button, el } from "./element.js";

/** @typedef {NonNullable<Seat["bot"]>} Level */

/** @type {() => Record<Level, string>} */
export const levelNames = () => ({ easy: t("bot-easy"), medium: t("bot-medium"), hard: t("bot-hard") });

/** @param {(level: Level) => void} choose */
export function levelButtons(choose) {
  const buttons = Object.entries(levelNames()).map(([level, label]) => {
    const element = button(label, () => choose(/** @type {Level} */ (level)));
    element.ariaLabel = t("bot-name", { level });
    return element;
  });
  return el("div", { class: "row" }, ...buttons);
}
