/** The bar above the table: who is playing, how they stand, and the clock. */

import { link, urlOf } from "../../app/router.js";
import { dealPath } from "../../app/solo-options.js";
import { describeRules, duration, millisecondsPlayed } from "../../i18n/phrases.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../../pages/room.js" */
import { dayInWords } from "../../pages/parts/days.js";
import { shortName, USUAL_GAME } from "../../rules/games.js";
import { openDialog } from "../../ui/dialog.js";
import { el, setText } from "../../ui/element.js";
import { linkField, shareButton } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";
import { openSpectators } from "../panels/spectators.js";
import { namePlate } from "./name-plate.js";
import { turnClock } from "./turns.js";

/**
 * @param {RoomClient} client
 * @param {(words: string) => void} announce
 * @returns {Part}
 */
export function scoreboard(client, announce) {
  const element = el("div", { class: "scoreboard" });
  /** @type {Part[]} */
  let parts = [];

  /** @param {Snapshot} room */
  function build(room) {
    if (room.mode === "solo")
      return [
        room.daily ? dailyLink(room.daily, room.rules.draw) : dealButton(room),
        ...soloReadouts(client, room),
        clock(client),
        spectatorsButton(client),
      ];
    return [
      clock(client),
      ...(room.mode === "turns" ? [turnClock(client)] : []),
      ...room.seats.map((_, seat) => namePlate(client, seat, announce)),
    ];
  }

  return {
    element,
    update(room) {
      if (!parts.length) {
        parts = build(room);
        element.append(...parts.map((part) => part.element));
      }
      for (const part of parts) part.update(room);
    },
    happened(event, before) {
      for (const part of parts) part.happened?.(event, before);
    },
  };
}

/**
 * A figure with a caption under it.
 * @param {string} className
 * @param {(room: Snapshot) => [figure: string | number, caption: string]} read
 * @returns {Part}
 */
function readout(className, read) {
  const [figure, caption] = [el("strong", { class: className }), el("small")];
  return {
    element: el("div", { class: "readout" }, figure, caption),
    update(room) {
      const [value, words] = read(room);
      setText(figure, String(value));
      setText(caption, words);
    },
  };
}

/** @param {RoomClient} client */
const clock = (client) =>
  readout("clock", (room) => {
    const spectators = client.presence?.spectators;
    const kind = room.mode !== "solo" && room.deal !== null ? "Friendly" : shortName(room.rules);
    return [duration(millisecondsPlayed(room, client.now())), spectators ? `${spectators} watching` : kind];
  });

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function soloReadouts(client, { rules }) {
  const moves = readout("moves", (room) => [room.moves, room.moves === 1 ? "Move" : "Moves"]);
  const caption = rules.scoring === "vegas" ? "Vegas" : "Score";
  const score = readout("score", (room) => [soloScore(room, client.now()), caption]);
  return rules.scoring === "none" ? [moves] : [score, moves];
}

/**
 * The server charges for time only with each command, so the page counts what has fallen due since.
 * @param {Snapshot} room
 * @param {number} now
 */
function soloScore(room, now) {
  if (!room.rules.timed || room.phase !== "playing") return room.scores[0];
  const periods = Math.floor(millisecondsPlayed(room, now) / 10_000) - Math.floor(room.scored_at / 10);
  return Math.max(0, room.scores[0] - 2 * Math.max(0, periods));
}

/**
 * @param {Snapshot} room
 * @returns {Part}
 */
function dealButton({ deal, rules }) {
  function share() {
    if (deal === null) return;
    const address = urlOf(dealPath(deal, rules));
    openDialog(
      `Deal #${deal}`,
      el(
        "p",
        { class: "soft" },
        shortName(rules),
        rules.game === USUAL_GAME ? ` · ${describeRules(rules)}` : "",
      ),
      el("p", {}, "Whoever opens this link gets the same cards under the same rules."),
      linkField("Link to this deal", address).element,
      shareButton("Can you win this deal?", () => address),
    );
  }
  const element = iconButton("link", `#${deal}`, share, "deal");
  element.setAttribute("aria-label", `Share deal #${deal}`);
  element.hidden = deal === null;
  return { element, update() {} };
}

/**
 * @param {RoomClient} client
 * @returns {Part}
 */
function spectatorsButton(client) {
  const open = () => client.room && openSpectators(client, client.room);
  return { element: iconButton("eye", "Invite spectators", open, "bare"), update() {} };
}

/**
 * @param {string} day
 * @param {number} draw
 * @returns {Part}
 */
function dailyLink(day, draw) {
  const words = `Daily · ${dayInWords(day, { day: "numeric", month: "short" })}`;
  const element = link(`daily?draw=${draw}`, { class: "button deal" }, icon("calendar"), words);
  return { element, update() {} };
}
