/** Fetches a replay, or says why there is none. */

import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
/** @import { Address } from "../app/routes.js" */
/** @import { Screen } from "../app/router.js" */
import { ask } from "../net/ask.js";
import { viewer } from "../replay/viewer.js";
import { problemScreen } from "./problem.js";

/**
 * @param {Address} address
 * @returns {Promise<Screen>}
 */
export default async function replayScreen({ code }) {
  try {
    const { answer } = await ask(SOCKET_URL, identity, { type: "replay", room: `/replay/${code}` });
    if (answer.type !== "recording") throw new Error("The server sent no replay.");
    return viewer(answer.replay);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const screen = problemScreen(error.message);
    if (error.cause === "not_playing") {
      const watch = link(`r/${code}`, { class: "button" }, "Watch at the table");
      screen.element.querySelector("[role=alert]")?.after(watch);
    }
    return screen;
  }
}
