/** The best game that is on, and when it is over, the next. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Part } from "../room/part.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL, show } from "../app/router.js";
import { t } from "../i18n/text.js";
import { followLive } from "../net/lobby.js";
import { secondsUntil } from "../room/clock.js";
import { isKnown } from "../room/modes/index.js";
import { el, setText } from "../ui/element.js";
import { withMasthead } from "../ui/masthead.js";
import { roomScreen } from "./room.js";

/** Long enough to read the result, or for a player to reload. */
const LINGER_MS = 6000;

export default function bestGameScreen() {
  return searchScreen();
}

/**
 * @param {string} [seen] The game that has just been left, which the list may still hold for a moment.
 * @returns {Screen}
 */
function searchScreen(seen) {
  const status = el("p", { role: "status" }, t("best-looking"));
  const leave = followLive(SOCKET_URL, identity, 1, {
    problem: (why) => why && setText(status, why),
    listed({ rooms }) {
      const best = rooms.find((game) => game.room !== seen && isKnown(game));
      seen = undefined;
      if (!best) return setText(status, t("best-none"));
      const autoAdvance = { address: "watch/best", notice: nextGameNotice };
      show(roomScreen({ type: "join", room: best.room, role: "spectator" }, { autoAdvance }));
    },
  });
  const panel = el(
    "section",
    { class: "panel centred" },
    el("h1", {}, t("best-title")),
    status,
    link("quick", { class: "button primary" }, t("play-quick-match")),
  );
  return { element: el("main", { class: "quick" }, panel), leave };
}

/**
 * Counts down once there is nothing more to see, and then moves on.
 * @param {RoomClient} client
 * @returns {Part}
 */
function nextGameNotice(client) {
  const words = el("span");
  const element = el("p", { class: "notice urgent", hidden: "" }, words);
  /** @type {number | undefined} */
  let due;
  return {
    element,
    update(room) {
      if (!element.querySelector("a"))
        element.append(link(`r/${room.room}`, { class: "button" }, t("best-stay")));
      due = room.result || isDeserted(client, room) ? (due ?? Date.now() + LINGER_MS) : undefined;
      element.hidden = !due;
      if (!due) return;
      setText(words, t("best-next", { seconds: secondsUntil(due, Date.now()) }));
      if (Date.now() >= due) show(withMasthead("watch", searchScreen(room.room)));
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
const isDeserted = ({ presence }, { seats }) =>
  presence?.away_since.every((since, seat) => since !== null || seats[seat]?.bot);
