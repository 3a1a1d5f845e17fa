/** What follows by itself when cards have moved. */

/** @import { Snapshot, Transfer } from "../protocol.js" */
import { isRun, makesPairs } from "./builds.js";
import { KING } from "./cards.js";
import { gameOf } from "./games.js";
import { pilesOf, transfer } from "./piles.js";

/** @typedef {(after: Snapshot, moved: Transfer) => Transfer | null} AutoMove */

/** @type {AutoMove} */
function pairLeaves(room, { to }) {
  if (!makesPairs(room.pile_rules[to])) return null;
  return { from: to, to: pilesOf(room, "foundation")[0], cards: room.piles[to].slice(-2) };
}

/** @type {AutoMove} */
export function wholeSuitLeaves(room, { to }) {
  const [rule, cards] = [room.pile_rules[to], room.piles[to].slice(-KING)];
  if (rule.gives !== "suited_run" || cards.length < KING || !isRun(rule, cards)) return null;
  const foundation = pilesOf(room, "foundation").find((pile) => !room.piles[pile].length);
  return foundation ? { from: to, to: foundation, cards } : null;
}

/** @type {AutoMove} */
function reserveFillsSpace(room, { from }) {
  const [reserve] = pilesOf(room, "reserve");
  const isSpace = room.pile_rules[from].kind === "column" && !room.piles[from].length;
  if (!gameOf(room.rules).fillsSpaces || !isSpace || !room.piles[reserve]?.length) return null;
  return { from: reserve, to: from, cards: room.piles[reserve].slice(-1) };
}

/**
 * @param {Snapshot} room
 * @param {Transfer} moved
 */
export function withAutoMoves(room, moved) {
  const after = { ...room, piles: transfer(room.piles, [moved]) };
  const autoMoves = [pairLeaves, wholeSuitLeaves, reserveFillsSpace];
  return [moved, ...autoMoves.flatMap((autoMove) => autoMove(after, moved) ?? [])];
}
