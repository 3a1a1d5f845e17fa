/** What the page knows: the room as the server confirmed it, and the commands still on their way. */

/** @import { Act, AddBot, Away, Configure, Event, Goal, Move, Publish, React, Rematch, SetPause, Snapshot, Transfer, Unseat } from "../protocol.js" */
import { pilesOf, transfer } from "../rules/piles.js";
import { predict } from "../rules/predict.js";

/** @typedef {Move | Act | Rematch | React | Publish | AddBot | Away | Configure | Unseat | SetPause} SeatCommand */

/**
 * @typedef {object} RoomState
 * @property {Snapshot} room
 * @property {SeatCommand[]} pending
 * @property {Transfer["cards"]} [seen] The top of the player's stock, as remembered from the waste.
 */

/**
 * @param {Snapshot} room
 * @returns {Goal | null}
 */
export const goalOf = ({ match }) => match && (match.wins ? { wins: match.wins } : { points: match.points });

/** Whether what follows a game is a round of the same match. @param {Pick<Snapshot, "match">} game */
export const isMidMatch = ({ match }) => Boolean(match && !match.winners);

/** All that a player agrees to by saying Ready, in a form to compare. @param {Snapshot} room */
export function termsOf(room) {
  const seats = room.seats.map((player, seat) => [player?.player, room.handicap[seat] ?? 0]);
  return JSON.stringify([room.mode, room.rules, goalOf(room), seats]);
}

/** A node of the release before house rules leaves these out. */
const NO_HOUSE_RULES = { handicap: [], match: null, removed: [] };

/**
 * A Ready that was meant for other terms is dropped.
 * @param {RoomState | null} state
 * @param {Snapshot} snapshot
 * @returns {RoomState}
 */
export function afterSnapshot(state, snapshot) {
  const room = { ...NO_HOUSE_RULES, ...snapshot };
  if (!state) return { room, pending: [] };
  const hasChanged = termsOf(state.room) !== termsOf(room);
  const unanswered = state.pending.filter(({ id }) => id > room.last_id && id !== room.id);
  return { room, pending: unanswered.filter(({ type }) => !(hasChanged && type === "ready")) };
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
    seen: piles || event.shifts ? [] : seenAfter(room, seen, transfers ?? []),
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
