/** The player's unfinished games. Another tab or device may change them at any time. */

/** @import { Statistics, Unfinished } from "../../protocol.js" */
/** @import { GameName } from "../../rules/games.js" */
import { identity } from "../../app/identity.js";
import { SOCKET_URL } from "../../app/router.js";
import { ask } from "../../net/ask.js";
import { isKnown, modeOf } from "../../room/modes/index.js";

/**
 * An untouched deal is nothing to lose, and comes last. In a shared game others may be waiting, and on one's own
 * turn they are.
 * @param {Unfinished} game
 */
const urgency = (game) =>
  4 * Number(game.own_turn ?? false) + 2 * Math.sign(game.moves) + Number(modeOf(game).isShared);

/**
 * The most urgent first, and else in the server's order, which is the latest first.
 * @param {Unfinished[]} games
 */
export const byUrgency = (games) => games.filter(isKnown).sort((a, b) => urgency(b) - urgency(a));

/**
 * The games as they are now. A failure's message is for the player.
 * @param {(statistics: Statistics) => void} [answered] Given all that came with them.
 */
export async function unfinishedGames(answered) {
  if (!identity.exists) return [];
  const { answer } = await ask(SOCKET_URL, identity, { type: "statistics" });
  if (answer.type !== "statistics") return [];
  answered?.(answer);
  return byUrgency(answer.unfinished);
}

/**
 * Lists the games for showing, and again if they have changed when the player comes back to the tab.
 * @param {(games: Unfinished[], statistics?: Statistics) => void} listed Not called while the server cannot say.
 * @param {AbortSignal} signal
 * @param {(statistics: Statistics) => void} [answered]
 */
export function followUnfinished(listed, signal, answered) {
  let shown = "";
  async function refresh() {
    /** @type {Statistics | undefined} */
    let known;
    const games = await unfinishedGames((statistics) => {
      known = statistics;
      answered?.(statistics);
    }).catch(() => null);
    const news = JSON.stringify([games, known?.sequels, known?.tournament]);
    if (!games || news === shown) return;
    shown = news;
    listed(games, known);
  }
  addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  refresh();
}

/**
 * A daily game waits in its calendar, and is not given up for another deal.
 * @type {(name: GameName) => (game: Unfinished) => boolean}
 */
export const isSoloOf =
  (name) =>
  ({ mode, daily, rules }) =>
    mode === "solo" && !daily && rules.game === name;
