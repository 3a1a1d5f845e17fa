/** A tour of the games that are on: the best one, and the next when it has nothing more to show. */

/** @import { Listing, Snapshot } from "../protocol.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Command } from "../room/hud/command-bar.js" */
/** @import { Part } from "../room/part.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL, show } from "../app/router.js";
import { t } from "../i18n/text.js";
import { followLive } from "../net/lobby.js";
import { secondsUntil } from "../room/clock.js";
import { isKnown, modeOf } from "../room/modes/index.js";
import { el, setText } from "../ui/element.js";
import { withMasthead } from "../ui/masthead.js";
import { roomScreen } from "./room.js";

/** Long enough to read the result, or for a player to reload. */
const LINGER_MS = 6000;
/** A game in which nothing has happened for this long gives way to any other. */
const IDLE_MS = 20_000;

/** @param {Address} address */
export default function bestGameScreen({ leaving }) {
  return new Tour(leaving).searchScreen();
}

class Tour {
  /** @type {Listing[]} The best first. */
  #games = [];
  /** @type {Set<string>} The games that have been shown in this round. */
  #seen = new Set();
  /** @type {string | undefined} The game that has ended, which the list may still hold for a moment. */
  #ended;
  #status = el("p", { role: "status" }, t("best-looking"));
  #leaving;

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.#leaving = leaving;
    const stop = followLive(SOCKET_URL, identity, 1, {
      problem: (why) => why && setText(this.#status, why),
      listed: ({ rooms }) => this.#take(rooms),
    });
    leaving.addEventListener("abort", stop);
  }

  searchScreen() {
    const panel = el(
      "section",
      { class: "panel centred" },
      el("h1", {}, t("best-title")),
      this.#status,
      link("quick", { class: "button primary" }, t("play-quick-match")),
    );
    return { element: el("main", { class: "quick" }, panel) };
  }

  /** @param {Listing[]} rooms */
  #take(rooms) {
    this.#games = rooms.filter((game) => game.room !== this.#ended && isKnown(game));
    this.#ended = undefined;
    setText(this.#status, t("best-none"));
    if (this.#status.isConnected && this.#games.length) this.#watch(this.#games[0]);
  }

  /**
   * The best game that has not been shown yet, or else the best of the others.
   * @param {Snapshot} room
   */
  #after({ room }) {
    const others = this.#games.filter((game) => game.room !== room);
    return others.find((game) => !this.#seen.has(game.room)) ?? others.at(0);
  }

  /** @param {Snapshot} room */
  #moveOn(room) {
    if (this.#leaving.aborted) return;
    const next = this.#after(room);
    if (next) return this.#watch(next);
    this.#ended = room.room;
    show(withMasthead("watch", this.searchScreen()));
  }

  /** @param {Listing} game */
  #watch({ room }) {
    if (this.#seen.has(room)) this.#seen.clear();
    this.#seen.add(room);
    /** @type {Command} */
    const next = {
      label: t("best-skip"),
      icon: "right",
      keys: ["N"],
      enabled: (shown) => Boolean(this.#after(shown)),
      run: (shown) => this.#moveOn(shown),
    };
    const notice = (/** @type {RoomClient} */ client) => this.#notice(client);
    const autoAdvance = { address: "watch/best", notice, commands: [next] };
    show(roomScreen({ type: "join", room, role: "spectator" }, { autoAdvance }));
  }

  /**
   * Whether a solo game keeps the viewer from a race that they have not been shown.
   * @param {Snapshot} room
   */
  #isOutranked(room) {
    const next = this.#after(room);
    return next && !this.#seen.has(next.room) && modeOf(next).isShared && !modeOf(room).isShared;
  }

  /**
   * Counts down once there is nothing more to see, or something better, and then moves on.
   * @param {RoomClient} client
   * @returns {Part}
   */
  #notice(client) {
    const words = el("span");
    const stay = link(`r/${client.room?.room}?watch`, { class: "button" }, t("best-stay"));
    const element = el("p", { class: "notice urgent", hidden: "" }, words, stay);
    let activeAt = Date.now();
    /** @type {number | undefined} */
    let due;
    return {
      element,
      happened() {
        activeAt = Date.now();
      },
      update: (room) => {
        const isIdle = Date.now() - activeAt >= IDLE_MS && this.#after(room);
        const isDone = room.result || isDeserted(client, room) || isIdle || this.#isOutranked(room);
        due = isDone ? (due ?? Date.now() + LINGER_MS) : undefined;
        element.hidden = !due;
        if (!due) return;
        setText(words, t("best-next", { seconds: secondsUntil(due, Date.now()) }));
        if (Date.now() >= due) this.#moveOn(room);
      },
    };
  }
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
const isDeserted = ({ presence }, { seats }) =>
  presence?.away_since.every((since, seat) => since !== null || seats[seat]?.bot);
