/** A solo game's clock stands still while its tab is hidden. */

/** @import { Part, RoomContext } from "../part.js" */

/**
 * It goes by the room's clock, and so also stops one that a reconnection has started.
 * The page offers no pause in solo, so it ends one that another client has left.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function pauseWhileHidden({ client, leaving }) {
  let askedAt = 0;

  function update() {
    const { room, status } = client;
    if (status !== "live" || room?.phase !== "playing" || room.seat === null) return;
    const { pause, since } = room.clock;
    const isDue = pause ? !document.hidden : room.moves > 0 && Boolean(since) === document.hidden;
    if (!isDue || askedAt === room.seq) return;
    askedAt = room.seq;
    client.play(pause ? { type: "pause", paused: false } : { type: "away", away: document.hidden });
  }

  document.addEventListener("visibilitychange", update, { signal: leaving });
  return { update };
}
