/** What the page knows: the room as the server confirmed it, and the commands still on their way. */

/** @import { Act, AddBot, Away, Event, Move, Publish, React, Rematch, Snapshot, Transfer } from "../protocol.js" */
import { pilesOf, transfer } from "../rules/piles.js";
import { predict } from "../rules/predict.js";

/** @typedef {Move | Act | Rematch | React | Publish | AddBot | Away} SeatCommand */

/**
 * @typedef {object} RoomState
 * @property {Snapshot} room
 * @property {SeatCommand[]} pending
 * @property {Transfer["cards"]} [seen] The top of the player's stock, as remembered from the waste.
 */

/**
 * @param {RoomState | null} state
 * @param {Snapshot} room
 * @returns {RoomState}
 */
export function afterSnapshot(state, room) {
  return { room, pending: state?.pending.filter(({ id }) => id > room.last_id) ?? [] };
}

/**
 * @param {RoomState} state
 * @param {Event} event
 * @returns {RoomState}
 */
export function afterEvent({ room, pending, seen = [] }, event) {
  const { type, action, seat, id, reaction, hint, piles, transfers, ...changes } = event;
  return {
    room: Object.assign({}, room, changes, { piles: transfer(piles ?? room.piles, transfers ?? []) }),
    pending: seat === room.seat ? pending.filter((command) => command.id !== id) : pending,
    seen: piles ? [] : seenAfter(room, seen, transfers ?? []),
  };
}

/**
 * Drops the refused command, and the moves that were only possible because of it.
 * @param {RoomState} state
 * @param {number} id
 * @returns {RoomState}
 */
export function afterRefusal(state, id) {
  const rest = state.pending.filter((command) => command.id !== id);
  const before = playPending(state).possible;
  const after = playPending({ ...state, pending: rest }).possible;
  const depended = (/** @type {SeatCommand} */ command) =>
    command.type === "move" && before.has(command) && !after.has(command);
  return { ...state, pending: rest.filter((command) => !depended(command)) };
}

/**
 * The room to draw: the confirmed one, with the pending moves played on it.
 * @param {RoomState} state
 */
export const shownRoom = (state) => playPending(state).room;

/** @param {RoomState} state */
function playPending({ room, pending, seen = [] }) {
  /** @type {Set<SeatCommand>} */
  const possible = new Set();
  for (const command of pending) {
    const predicted = predict(room, command, seen);
    if (!predicted) continue;
    possible.add(command);
    seen = seenAfter(room, seen, predicted);
    const turnedOver = predicted.some(({ to }) => room.pile_rules[to].kind === "stock");
    const { seat } = room;
    room = {
      ...room,
      piles: transfer(room.piles, predicted),
      turnovers: room.turnovers.map((count, index) => (turnedOver && index === seat ? count + 1 : count)),
    };
  }
  return { room, possible };
}

/**
 * Cards go back to the stock in reverse, so the next pass can be drawn face up without waiting for the server.
 * @param {Snapshot} room Before the transfers.
 * @param {Transfer["cards"]} seen
 * @param {Transfer[]} transfers
 */
function seenAfter(room, seen, transfers) {
  const [stock] = pilesOf(room, "stock");
  let { piles } = room;
  for (const { from, to, cards } of transfers) {
    if (from === stock) seen = seen.slice(0, -cards.length);
    if (to === stock) seen = [...seen, ...piles[from].slice(-cards.length).reverse()];
    piles = transfer(piles, [{ from, to, cards }]);
  }
  return seen;
}
