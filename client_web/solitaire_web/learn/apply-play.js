/** Stands in for the server on the practice board: it knows the face-down cards, and turns them. */

/** @import { Play } from "../net/room-client.js" */
/** @import { Position } from "./position.js" */
import { predict } from "../rules/predict.js";
import { roomAt, wordsOf } from "./position.js";

/**
 * The position after a play, or null if the rules refuse it.
 * @param {Position} position
 * @param {Play} play
 * @returns {Position | null}
 */
export function afterPlay(position, play) {
  const room = roomAt(position);
  const [transfer] = predict(room, { ...play, id: 0 }) ?? [];
  if (!transfer) return null;
  const { from, to, cards } = transfer;
  const left = wordsOf(position[from]);
  const [taken, source, target] = [
    left.splice(-cards.length),
    room.pile_rules[from].kind,
    room.pile_rules[to].kind,
  ];
  if (source !== "stock") left.push(left.pop()?.toUpperCase() ?? "");
  if (source === "stock" || target === "stock") taken.reverse();
  const laid = target === "stock" ? taken.join(" ").toLowerCase() : taken.join(" ").toUpperCase();
  return { ...position, [from]: left.join(" "), [to]: `${position[to] ?? ""} ${laid}` };
}
