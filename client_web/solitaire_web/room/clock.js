/** Reading a room's clock. `now` is the server's time. */

/** @import { Snapshot } from "../protocol.js" */

/**
 * @param {Snapshot} room
 * @param {number} now
 */
export const millisecondsPlayed = ({ clock }, now) => clock.elapsed + Math.max(0, now - (clock.since ?? now));

/**
 * @param {number} deadline
 * @param {number} now
 */
export const secondsUntil = (deadline, now) => Math.max(0, Math.ceil((deadline - now) / 1000));

/** @param {Snapshot} room */
export const pauseIn = ({ phase, clock }) => (phase === "playing" && clock.pause) || null;
