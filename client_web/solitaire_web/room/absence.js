/** Which of the other players have no connection, and for how long. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { RoomClient } from "../net/room-client.js" */
import { allNames } from "../i18n/format.js";
import { nameAt } from "../i18n/phrases.js";
import { secondsUntil } from "./clock.js";

/**
 * None, while the page itself has no connection and cannot know.
 * @param {RoomClient} client
 * @param {number} milliseconds The least absence that counts.
 */
export function absentSeats(client, milliseconds = Number.NEGATIVE_INFINITY) {
  const { presence, room, status, player } = client;
  if (!presence || !room || status === "offline" || status === "replaced") return [];
  return presence.away_since.flatMap((since, seat) => {
    const isOther = room.seats[seat] && seat !== room.seat && room.seats[seat].player !== player;
    return isOther && since !== null && client.now() - since >= milliseconds ? seat : [];
  });
}

/**
 * How long until an absent seat has left the game. Null if its absence is not being counted.
 * @param {RoomClient} client
 * @param {number} seat
 */
export function secondsToLeave(client, seat) {
  const { presence, room } = client;
  const since = presence?.away_since[seat];
  if (!presence || !since || room?.phase !== "playing" || room.rules.no_clock || room.clock.pause)
    return null;
  return secondsUntil(since + presence.claim_after, client.now());
}

/**
 * The variables for a sentence about other players.
 * @param {Snapshot} room
 * @param {number[]} seats
 */
export const namesAt = (room, seats) => ({
  names: allNames(seats.map((seat) => nameAt(room, seat))),
  count: seats.length,
});
