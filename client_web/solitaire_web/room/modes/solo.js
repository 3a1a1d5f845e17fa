/** One player, with undo, hints and the solver. */

/** @import { Mode } from "./index.js" */
import { numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { explain } from "../outcome.js";
import { soloParts } from "./parts-loader.js";

/** @type {Mode} */
export const solo = {
  isShared: false,
  isScored: ({ scoring }) => scoring !== "none",
  whoseTurn: () => null,
  title: () => t("mode-solo"),
  nameDeal: (deal) => t("deal-numbered", { deal }),
  continueLabel: () => t("mode-solo-continue"),
  tellScores: ({ rules, scores }) =>
    solo.isScored(rules) ? t("announce-score", { score: numeral(scores[0]) }) : "",
  explain: (room, result) => (result.winners.length ? explain(room, result) : t("result-given-up")),

  parts: (context, room) => soloParts.parts(context, room),
};
