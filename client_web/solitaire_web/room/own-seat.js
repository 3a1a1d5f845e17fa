/** What holds for the player's own seat: whether they have one, have resigned, or must wait. */

/** @import { Seat, Snapshot } from "../protocol.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { RoomContext } from "./part.js" */

/** @param {Snapshot} room */
export const isSeated = ({ seat }) => seat !== null;

/** As on a second device. @param {RoomClient} client */
export const isWatchingOwnSeat = ({ room, player }) =>
  room?.seat === null && room.seats.some((seat) => seat?.player === player);

/** Whether the player has a seat here that no tab or device is using. @param {RoomClient} client */
export const isOwnSeatIdle = ({ room, player, presence }) =>
  room?.seats.some((seat, index) => seat?.player === player && presence?.away_since[index]);

/** @param {Snapshot} room */
export const isReady = ({ seat, seats }) => seat !== null && Boolean(seats[seat]?.ready);

/** @param {Snapshot} room */
export const hasResigned = ({ seat, seats }) => seat !== null && Boolean(seats[seat]?.resigned);

/** @param {Snapshot} room */
export const isInPlay = (room) => isSeated(room) && room.phase === "playing" && !hasResigned(room);

/** The host has taken the player's seat away, for as long as the room lasts. @param {RoomClient} client */
export const wasRemoved = ({ room, player }) => Boolean(room?.removed.includes(player));

/** @param {Snapshot} room */
export const hasOfferedRematch = ({ seat, seats }) => seat !== null && Boolean(seats[seat]?.rematch);

/** @param {Snapshot} room */
export const facesOnlyBots = ({ seat, seats }) =>
  seat !== null && seats.every((player, index) => index === seat || player?.bot);

/** @param {Snapshot} room */
export const isQuickMatch = ({ source }) => source === "quick_match";

/** The server chose the players, so there is no host, and nobody has to say Ready. @param {Snapshot} room */
export const isPaired = (room) => isQuickMatch(room) || Boolean(room.tournament);

/** Whether the player may change the game. A match keeps the rules of its first round. @param {Snapshot} room */
export const mayConfigure = (room) => room.seat === 0 && !isPaired(room) && !room.match?.played;

/** @param {RoomContext} context */
export function isOwnTurn({ client, mode }) {
  const turn = mode.whoseTurn(client);
  return turn !== null && turn === client.room?.seat;
}

/** Whether the player has to wait for their turn. @param {RoomContext} context */
export function mustWait({ client, mode }) {
  const [turn, seat] = [mode.whoseTurn(client), client.room?.seat];
  return turn !== null && seat !== null && turn !== seat;
}

/** Neither one of the server's bots, nor the seat of a player who has deleted their games. @param {Seat} seat */
export const isPerson = ({ player }) => player.startsWith("p_");

/** @param {Snapshot} room */
export const takenSeats = ({ seats }) => seats.filter(Boolean).length;
