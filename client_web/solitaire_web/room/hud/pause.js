/** A solo game's clock stands still while its tab is hidden. */

/** @import { Part, RoomContext } from "../part.js" */

/**
 * It goes by the room's clock, and so also stops one that a reconnection has started.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function pauseWhileHidden({ client, leaving }) {
  let askedAt = 0;

  function update() {
    const { room, status } = client;
    if (status !== "live" || room?.phase !== "playing" || room.seat === null || !room.moves) return;
    const isRunning = Boolean(room.clock.since);
    if (isRunning !== document.hidden || askedAt === room.seq) return;
    askedAt = room.seq;
    client.play({ type: "away", away: document.hidden });
  }

  document.addEventListener("visibilitychange", update, { signal: leaving });
  return { update };
}
