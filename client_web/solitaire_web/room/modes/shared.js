/** What the modes for several players have in common. */

/** @import { Mode } from "./index.js" */
import { commaList, numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { explain } from "../outcome.js";

/** @satisfies {Partial<Mode>} */
export const SHARED = {
  isShared: true,
  isScored: () => true,
  explain,
  nameDeal: (deal) => t("deal-friendly", { deal }),
  tellScores(room) {
    const each = room.scores.map((score, seat) =>
      t("name-and-score", { name: nameAt(room, seat), score: numeral(score) }),
    );
    return t("announce-scores", { scores: commaList(each) });
  },
};
