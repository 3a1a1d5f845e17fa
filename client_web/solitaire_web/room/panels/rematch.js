/** After a race: the running tally, and agreeing on another. */

import { go } from "../../app/router.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../../pages/room.js" */
import { sound } from "../../art/sounds.js";
import { nameAt, together } from "../../i18n/phrases.js";
import { button, el, setText } from "../../ui/element.js";

/**
 * @param {RoomClient} client
 * @param {(room: string) => void} follow
 * @returns {Part}
 */
export function rematch(client, follow) {
  const tally = el("p", { class: "series" });
  const status = el("p", { class: "note", role: "status" });
  const offer = button("Rematch", press, "primary");
  const fresh = button("", () => client.room && startAnother(client.room));
  let rivalOffered = false;

  function press() {
    const room = client.room;
    if (room?.next_room) follow(room.next_room);
    else if (room) client.play({ type: "rematch", offer: !hasOffered(room) });
  }

  return {
    element: el("div", { class: "next" }, tally, el("div", { class: "row" }, offer, fresh), status),
    update(room) {
      const offering = room.seats.flatMap((player, seat) =>
        player?.rematch && !player.bot && seat !== room.seat ? player.name : [],
      );
      if (offering.length && !rivalOffered) sound("notice");
      rivalOffered = offering.length > 0;
      offer.hidden = room.seat === null && !room.next_room;
      offer.className = hasOffered(room) && !room.next_room ? "plain" : "primary";
      setText(fresh, room.rated ? "New opponent" : `New ${room.mode === "turns" ? "game" : "race"}`);
      setText(offer, offerLabel(room, rivalOffered));
      setText(tally, `Wins: ${winsInWords(room).join(" · ")}`);
      setText(status, standing(client, room, offering));
    },
  };
}

/**
 * Another game of the same kind, with the same bots.
 * @param {Snapshot} room
 */
function startAnother({ mode, rules, rated, seats }) {
  if (rated) return go(`quick?draw=${rules.draw}`);
  const levels = seats.flatMap((player) => player?.bot ?? []);
  go("", { type: "create", mode, rules, seats: seats.length, bot: levels[0], bots: levels.length || null });
}

/**
 * With three or four players, only those who have won; in brackets, since bots' names end in numbers there.
 * @param {Snapshot} room
 */
const winsInWords = (room) =>
  room.series.flatMap((wins, seat) => {
    if (room.seats.length === 2) return `${nameAt(room, seat)} ${wins}`;
    return wins ? `${nameAt(room, seat)} (${wins})` : [];
  });

/** @param {Snapshot} room */
const hasOffered = ({ seat, seats }) => seat !== null && Boolean(seats[seat]?.rematch);

/**
 * @param {Snapshot} room
 * @param {boolean} rivalOffered
 */
function offerLabel(room, rivalOffered) {
  if (room.next_room) return "Go to the rematch";
  if (hasOffered(room)) return "Withdraw offer";
  return rivalOffered ? "Accept rematch" : "Rematch";
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {string[]} offering The names of the others who want another game.
 */
function standing({ presence }, room, offering) {
  if (room.next_room) return "There was a rematch.";
  if (offering.length) return `${together(offering)} would like a rematch.`;
  const gone = presence?.away_since.findIndex((since) => since !== null) ?? -1;
  if (gone >= 0) return `${nameAt(room, gone)} is no longer here.`;
  if (hasOffered(room)) return "Rematch offered. Waiting for an answer.";
  if (room.seat === null) return "If there is a rematch, you will follow it.";
  return room.rated ? "A rematch is not rated." : "";
}
