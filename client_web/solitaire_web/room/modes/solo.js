/** One player, with undo, hints and the solver. */

/** @import { Mode } from "./index.js" */
import { numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { shortName } from "../../rules/games.js";
import { hints } from "../advice/hints.js";
import { solver } from "../advice/solver.js";
import { dailyPlace } from "../daily-place.js";
import { pauseWhileHidden } from "../hud/hidden-tab.js";
import { offlineNotice } from "../hud/offline-notice.js";
import { clockReadout, dailyLink, dealButton, movesReadout, scoreReadout } from "../hud/scoreboard.js";
import { redealer, soloCommands } from "../hud/solo-commands.js";
import { tips } from "../hud/tips.js";
import { explain } from "../outcome.js";
import { soloResult } from "../panels/solo-result.js";
import { spectatorsButton } from "../panels/spectators.js";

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

  parts(context, room) {
    const { client } = context;
    const place = dailyPlace(context);
    const deals = redealer(client, place);
    const advisers = [hints(context, deals.redeal, place), solver(context, deals.redeal, place)];
    return {
      scoreboard: [
        room.daily ? dailyLink(room.daily, room.rules.draw) : dealButton(room),
        ...(solo.isScored(room.rules) ? [scoreReadout(client, room.rules)] : []),
        movesReadout(),
        clockReadout(client, shortName(room.rules)),
        spectatorsButton(client),
      ],
      commands: soloCommands(
        client,
        deals.redeal,
        place.undo,
        advisers.map(({ command }) => command),
      ),
      overlays: [],
      notices: [
        deals,
        place,
        room.daily ? tips() : tips("undo"),
        ...advisers,
        offlineNotice(context),
        pauseWhileHidden(context),
      ],
      result: soloResult(context, place),
    };
  },
};
