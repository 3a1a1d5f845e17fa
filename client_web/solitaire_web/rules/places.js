/**
 * Fixed places for shared foundations. The server fills its piles in order of arrival, whatever the suit. The board
 * has a place for each ace of each deck instead, so where a pile lies follows from its cards alone.
 */

/** @import { Snapshot } from "../protocol.js" */
import { pilesOf } from "./piles.js";

/** Neighbours differ in colour. */
const SUITS = [..."SHCD"];
const PREFIX = "place-of-";

/**
 * The ace that starts a place. Any other pile has none.
 * @param {string} pile
 */
export const aceOf = (pile) => (pile.startsWith(PREFIX) ? pile.slice(PREFIX.length) : undefined);

/**
 * The room with its shared foundations renamed to places, suit by suit.
 * @param {Snapshot} room
 * @returns {{room: Snapshot, serverNames: Record<string, string>}} With the pile that each place now stands for.
 */
export function inPlaces(room) {
  if (room.seats.length === 1) return { room, serverNames: {} };
  const foundations = pilesOf(room, "foundation");
  const empty = foundations.filter((pile) => !room.piles[pile].length);
  const serverNames = Object.fromEntries(
    SUITS.flatMap((suit) => room.seats.map((_, deck) => `A${suit}${deck}`)).map((ace) => [
      PREFIX + ace,
      foundations.find((pile) => room.piles[pile][0] === ace) ?? empty.splice(0, 1)[0],
    ]),
  );
  /** @type {<Value>(byPile: Record<string, Value>) => Record<string, Value>} */
  const renamed = (byPile) =>
    Object.fromEntries([
      ...Object.entries(byPile).filter(([pile]) => !foundations.includes(pile)),
      ...Object.entries(serverNames).map(([place, pile]) => [place, byPile[pile]]),
    ]);
  return { room: { ...room, piles: renamed(room.piles), pile_rules: renamed(room.pile_rules) }, serverNames };
}
