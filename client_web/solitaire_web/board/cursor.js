/** Where the arrow keys lead. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout } from "../layout/geometry.js" */
import { isGone } from "../rules/piles.js";
import { mayTouch, runsIn } from "../rules/predict.js";

/** @typedef {{pile: string, depth: number}} Cursor `depth` counts down from the pile's top card. */

/**
 * The run that starts at the cursor.
 * @param {Snapshot} room
 * @param {Cursor} cursor
 */
export function runAt(room, { pile, depth }) {
  const runs = runsIn(room, pile);
  return runs.at(Math.max(0, runs.length - 1 - depth));
}

/**
 * The next pile in reading order, round and round, so that every pile can be reached.
 * @param {Snapshot} room
 * @param {Layout} layout
 * @param {Cursor} cursor
 * @param {1 | -1} way
 * @returns {Cursor}
 */
export function sideways(room, layout, cursor, way) {
  const piles = [...new Set([cursor.pile, ...withinReach(room)])].sort(
    (a, b) => layout[a].slot.y - layout[b].slot.y || layout[a].slot.x - layout[b].slot.x,
  );
  return { pile: piles[(piles.indexOf(cursor.pile) + way + piles.length) % piles.length], depth: 0 };
}

/**
 * The next card of a run, or else the nearest pile above or below.
 * @param {Snapshot} room
 * @param {Layout} layout
 * @param {Cursor} cursor
 * @param {1 | -1} way 1 is down the screen.
 * @returns {Cursor}
 */
export function upOrDown(room, layout, cursor, way) {
  const depth = cursor.depth - way;
  if (depth >= 0 && depth < runsIn(room, cursor.pile).length) return { ...cursor, depth };
  const { x, y } = layout[cursor.pile].slot;
  const distance = (/** @type {string} */ pile) =>
    Math.hypot(layout[pile].slot.x - x, layout[pile].slot.y - y);
  const [pile] = withinReach(room)
    .filter((each) => (layout[each].slot.y - y) * way > 1)
    .sort((a, b) => distance(a) - distance(b));
  return pile ? { pile, depth: 0 } : cursor;
}

/** @param {Snapshot} room */
export const withinReach = (room) =>
  Object.keys(room.pile_rules).filter((pile) => mayTouch(room, pile) && !isGone(room, pile));
