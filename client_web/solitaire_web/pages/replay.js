/** Fetches a replay, or says why there is none. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { viewer } from "../replay/viewer.js";
import { canDraw } from "../room/modes/index.js";
import { problemScreen } from "./problem.js";

const FORMATS = [1, 2];

/**
 * @param {Address} address
 * @returns {Promise<Screen>}
 */
export default async function replayScreen({ code, query }) {
  try {
    const { answer, welcome } = await ask(SOCKET_URL, identity, { type: "replay", room: `/replay/${code}` });
    if (answer.type !== "recording") throw new Error(t("replay-missing"));
    if (!FORMATS.includes(answer.replay.format) || !canDraw(answer.replay))
      throw new Error(t("problem-page-too-old"));
    return viewer(answer.replay, welcome.player, query.has("review"));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const screen = problemScreen(error.message);
    if (error.cause === "not_playing") {
      const watch = link(`r/${code}?watch`, { class: "button" }, t("replay-watch-live"));
      screen.element.querySelector("[role=alert]")?.after(watch);
    }
    return screen;
  }
}
