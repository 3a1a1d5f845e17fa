/** Saying Ready for a player who has asked for this very game already. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { RoomClient } from "../net/room-client.js" */
import { termsOf } from "../net/room-state.js";
import { isPaired, isReady } from "./own-seat.js";

/**
 * Once the host has changed anything, the player has to say it.
 * @param {RoomClient} client
 * @param {Snapshot} first The room as it was entered.
 * @param {boolean} isAgreed
 */
export function automaticReady(client, first, isAgreed) {
  const terms = termsOf(first);
  let readiedAt = 0;

  /** @param {Snapshot} room */
  function applies(room) {
    isAgreed &&= termsOf(room) === terms;
    return isAgreed || isPaired(room);
  }

  /** A long absence undoes Ready, so it may be said again. @param {Snapshot} room */
  function say(room) {
    const { phase, seat, seq } = room;
    if (phase !== "waiting" || !applies(room) || seat === null || isReady(room)) return;
    if (readiedAt === seq || client.pending.length) return;
    readiedAt = seq;
    client.sayReady();
  }

  return { applies, say };
}

/**
 * Whether a rematch is still the game that was agreed to. Its host may have been there first.
 * @param {Snapshot} previous
 * @param {Snapshot} room
 */
export function isAsAgreed(previous, room) {
  const seats = room.seats.map((each) => previous.seats.findIndex((was) => was?.player === each?.player));
  const kept = seats.map((seat) => previous.handicap[seat] ?? 0);
  const handicap = room.adjusts ? room.handicap : kept;
  return !seats.includes(-1) && termsOf(room) === termsOf({ ...previous, seats: room.seats, handicap });
}
