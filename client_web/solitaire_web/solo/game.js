/** A solo game as the page plays it ahead of the server. Each play gives the event that the server will send. */

/** @import { Event, Snapshot, Transfer } from "../protocol.js" */
/** @import { Play } from "../net/room-client.js" */
/** @import { Tally } from "./scoring.js" */
import { afterEvent } from "../net/room-state.js";
import { millisecondsPlayed } from "../room/clock.js";
import { digest } from "./deal.js";
import { canFinish, finish, finishesItself } from "./finish.js";
import { addTimeBonus, chargeTime, restore } from "./scoring.js";
import { Table } from "./table.js";

/**
 * The way to a neighbouring position. Null stands for steps that only the server has, as of a game that was begun on
 * another device.
 * @typedef {{transfers: Transfer[], tally: Tally} | null} Step
 */

/**
 * @typedef {object} Game
 * @property {Snapshot} room
 * @property {Tally} tally
 * @property {Step[]} undos The next one last.
 * @property {Step[]} redos
 */

/** They are stored at each move. */
const MOST_STEPS = 500;

const CARD_PLAYS = ["move", "draw", "undo", "redo", "finish"];

/** @param {Play} play */
export const movesCards = ({ type }) => CARD_PLAYS.includes(type);

/** What tells one position of a game from any other. @param {Snapshot} room */
export const positionOf = ({ phase, moves, piles }) =>
  digest(JSON.stringify([phase, moves, Object.entries(piles).sort()])).slice(0, 16);

/**
 * The game of a room as the server has it.
 * @param {Snapshot} room
 * @param {Game} [known] Its steps are kept, if it is in the same position.
 * @returns {Game}
 */
export function gameIn(room, known) {
  const same = known && positionOf(known.room) === positionOf(room) ? known : undefined;
  const shown = { score: room.scores[0], turnovers: room.turnovers[0], scoredAt: room.scored_at };
  return {
    room,
    tally: { debt: 0, paidForTime: 0, ...same?.tally, ...shown },
    undos: same?.undos ?? (room.offers.includes("undo") ? [null] : []),
    redos: same?.redos ?? (room.offers.includes("redo") ? [null] : []),
  };
}

/** Where a play leads. @type {(game: Game, play: Play) => boolean} */
export const onlyServerKnows = ({ undos, redos }, { type }) =>
  type === "undo" || type === "redo"
    ? { undo: undos, redo: redos }[type].at(-1) === null
    : type !== "resign" && !CARD_PLAYS.includes(type);

/**
 * @param {Game} game
 * @param {boolean} isRunning A clock never runs before the first move, or after the last.
 * @param {number} now
 * @returns {Game}
 */
export function withClock(game, isRunning, now) {
  const { room } = game;
  const since = isRunning && room.moves && room.phase === "playing" ? now : null;
  return {
    ...game,
    room: { ...room, clock: { ...room.clock, elapsed: millisecondsPlayed(room, now), since } },
  };
}

/**
 * Null if the rules refuse the play, or it needs the server.
 * @param {Game} game
 * @param {Play} play
 * @param {number} now
 * @returns {{game: Game, event: Event} | null}
 */
export function afterPlay(game, play, now) {
  const { room } = game;
  if (room.phase !== "playing" || room.clock.pause) return null;
  const elapsed = millisecondsPlayed(room, now);
  const second = Math.floor(elapsed / 1000);
  const table = new Table(room, room.rules.timed ? chargeTime(game.tally, second) : game.tally);
  const isResigning = play.type === "resign";
  if (!isResigning && !playCards(game, table, play)) return null;
  const isWon = !isResigning && table.isWon;
  const tally = isWon && room.rules.timed ? addTimeBonus(table.tally, second) : table.tally;
  const steps = stepsAfter(game, play, { transfers: table.reversal, tally: game.tally });
  const event = /** @type {Event} */ ({
    type: "event",
    seq: room.seq,
    at: now,
    action: play.type,
    seat: 0,
    transfers: table.transfers,
    scores: [tally.score],
    turnovers: [tally.turnovers],
    scored_at: tally.scoredAt,
    moves: room.moves + Number(!isResigning),
    clock: { ...room.clock, elapsed, since: isWon || isResigning ? null : now },
    ...(isWon || isResigning ? ending(isWon) : { offers: offers(steps, table) }),
    // Only the server looks for dead ends. An undo may be the way out of one.
    ...(play.type === "undo" && { assisted: true, seats: [{ ...room.seats[0], blocked: false }] }),
  });
  return { game: { room: afterEvent({ room, pending: [] }, event).room, tally, ...steps }, event };
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Play} play
 * @returns {boolean} Whether it could be played.
 */
function playCards({ room, undos, redos }, table, play) {
  if (play.type === "undo" || play.type === "redo") {
    const step = (play.type === "undo" ? undos : redos).at(-1);
    if (!step) return false;
    table.retrace(step.transfers, restore(step.tally, table.tally));
  } else if (play.type === "move" || play.type === "draw") {
    if (!(play.type === "move" ? table.move(play) : table.draw())) return false;
  } else if (play.type !== "finish" || !room.offers.includes("finish")) {
    return false;
  }
  if (play.type === "finish" || finishesItself(table)) finish(table);
  return true;
}

/** @type {(game: Game, play: Play, wayBack: Step) => Pick<Game, "undos" | "redos">} */
function stepsAfter({ undos, redos }, { type }, wayBack) {
  /** @param {Step[]} steps */
  const added = (steps) =>
    steps.length > MOST_STEPS ? [null, ...steps.slice(2), wayBack] : [...steps, wayBack];
  if (type === "undo") return { undos: undos.slice(0, -1), redos: added(redos) };
  return { undos: added(undos), redos: type === "redo" ? redos.slice(0, -1) : [] };
}

/** @type {(steps: Pick<Game, "undos" | "redos">, table: Table) => string[]} */
const offers = ({ undos, redos }, table) =>
  Object.entries({ undo: undos.length, redo: redos.length, finish: canFinish(table) }).flatMap(
    ([offer, isPossible]) => (isPossible ? offer : []),
  );

/** @param {boolean} isWon */
const ending = (isWon) => ({
  phase: "finished",
  offers: [],
  result: { winners: isWon ? [0] : [], reason: isWon ? "out" : "resigned", by_organiser: false },
  fates: [isWon ? "out" : "resigned"],
});
