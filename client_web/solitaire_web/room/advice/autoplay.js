/** Playing a run of commands on the player's behalf, each after the last is answered. */

/** @import { LineStep, Snapshot } from "../../protocol.js" */
/** @import { Play, RoomClient } from "../../net/room-client.js" */

const WATCHING_MS = 450;
/** Well within the rate at which the server takes commands. */
const REWINDING_MS = 50;

/**
 * @param {RoomClient} client
 * @param {LineStep[]} line
 * @param {AbortSignal} signal
 */
export function playLine(client, line, signal) {
  /** @type {(step: LineStep) => (room: Snapshot) => Play} */
  const asPlay =
    ({ draw, from, to, count }) =>
    ({ piles }) =>
      draw ? { type: "draw" } : { type: "move", card: piles[from].at(-count) ?? "", from, to };
  return playEach(client, line.map(asPlay), WATCHING_MS, signal);
}

/**
 * @param {RoomClient} client
 * @param {number} moves
 * @param {AbortSignal} signal
 */
export const rewind = (client, moves, signal) =>
  playEach(
    client,
    Array(moves).fill(() => ({ type: "undo" })),
    REWINDING_MS,
    signal,
  );

/**
 * Stops early if a step is refused or the player moves, since the rest were meant for another position.
 * @param {RoomClient} client
 * @param {((room: Snapshot) => Play)[]} steps
 * @param {number} pace
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether every step was played.
 */
async function playEach(client, steps, pace, signal) {
  for (const step of steps) {
    const room = client.room;
    if (room?.phase !== "playing") return false;
    client.play(step(room));
    do await new Promise((resolve) => setTimeout(resolve, pace));
    while (client.pending.length && !signal.aborted);
    if (signal.aborted || client.room?.moves !== room.moves + 1) return false;
  }
  return true;
}
