/** A replay as the table after each of its steps. Position 0 is the deal. */

/** @import { Replay, ReplayStep, Snapshot } from "../protocol.js" */
import { BLANK_ROOM } from "../rules/blank-room.js";
import { raceOf } from "../rules/races.js";

/** @typedef {{card: string, faceDown: boolean}} OpenCard */

/**
 * @typedef {object} Position
 * @property {Record<string, OpenCard[]>} piles Those that a step leaves alone are shared with the position before.
 * @property {number[]} scores
 * @property {number[]} turnovers
 * @property {number} moves
 * @property {number} elapsed
 * @property {number} shifts Since the last progress, if this step ended with one. Otherwise 0.
 */

/** @param {Replay} replay */
export function positionsOf(replay) {
  const dealt = Object.entries(replay.first_piles).map(([name, { cards, face_down }]) => [
    name,
    cards.map((card, index) => ({ card, faceDown: index < face_down })),
  ]);
  /** @type {Position} */
  let position = {
    piles: Object.fromEntries(dealt),
    scores: replay.first_scores,
    turnovers: replay.seats.map(() => 0),
    moves: 0,
    elapsed: 0,
    shifts: 0,
  };
  const positions = [position];
  for (const step of replay.steps) {
    position = after(replay, position, step);
    positions.push(position);
  }
  // A stall or a claim ends a game some time after its last step.
  position.elapsed = replay.milliseconds;
  return positions;
}

/**
 * @param {Replay} replay
 * @param {Position} before
 * @param {ReplayStep} step
 * @returns {Position}
 */
function after({ pile_rules }, before, { seat, action, transfers, scores, elapsed, shifts }) {
  const [piles, turnovers] = [{ ...before.piles }, [...before.turnovers]];
  for (const { from, to, cards, face_down } of transfers) {
    piles[from] = piles[from].slice(0, piles[from].length - cards.length);
    piles[to] = [...piles[to], ...cards.map((card) => ({ card, faceDown: face_down }))];
    if (shifts) continue; // A shift uses up no pass.
    if (action === "undo" && pile_rules[from].kind === "stock") turnovers[seat]--;
    if (action !== "undo" && pile_rules[to].kind === "stock") turnovers[seat]++;
  }
  return { piles, scores, turnovers, elapsed, shifts, moves: before.moves + Math.sign(transfers.length) };
}

/** @param {Position} position */
export const hiddenCards = ({ piles }) =>
  Object.values(piles).flatMap((pile) => pile.flatMap(({ card, faceDown }) => (faceDown ? card : [])));

/**
 * The room as a spectator saw it, or with every card face up.
 * @param {Replay} replay
 * @param {Position} position
 * @returns {Snapshot}
 */
export function roomAt(replay, { piles, elapsed, ...tally }, revealed = false) {
  const { room, mode, rules, deal, seats, pile_rules, assisted, seed_hash, seeds, fates } = replay;
  const headStarts = replay.first_scores.map((score) => score - raceOf(rules).firstScore);
  const seen = Object.entries(piles).map(([name, pile]) => [
    name,
    pile.map(({ card, faceDown }) => (faceDown && !revealed ? null : card)),
  ]);
  return {
    ...BLANK_ROOM,
    ...{ room, mode, rules, deal, seats, pile_rules, assisted, seed_hash, seeds, fates },
    ...tally,
    piles: Object.fromEntries(seen),
    clock: { elapsed, since: null, deadline: null },
    handicap: seats.length > 1 && headStarts.some(Boolean) ? headStarts : [],
  };
}
