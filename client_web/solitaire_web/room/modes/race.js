/** Everyone plays at once, on shared foundations. */

/** @import { Mode } from "./index.js" */
import { t } from "../../i18n/text.js";
import { sharedParts } from "./parts-loader.js";
import { SHARED } from "./shared.js";

/** @type {Mode} */
export const race = {
  ...SHARED,
  whoseTurn: () => null,
  title({ rated, seats }) {
    if (rated) return t("mode-race-rated");
    return seats.length > 2 ? t("mode-race-of", { count: seats.length }) : t("mode-race");
  },
  continueLabel: () => t("mode-race-continue"),
  parts: (context, room) => sharedParts.raceParts(context, room),
};
