/** The table: the board, and around it the parts that the room's mode asks for. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Command } from "./hud/command-bar.js" */
/** @import { RoomContext } from "./part.js" */
import { el } from "../ui/element.js";
import { commandBar } from "./hud/command-bar.js";
import { resultPanel } from "./panels/result.js";
import { elementsOf } from "./part.js";

/**
 * @param {RoomContext} context
 * @param {Snapshot} room
 * @param {Command[]} more Commands besides the mode's.
 */
export function buildRoom(context, room, more = []) {
  const { scoreboard, commands, overlays, notices, result } = context.mode.parts(context, room);
  const ending = resultPanel(context, result);
  const bar = commandBar(context, [ending.command, ...commands, ...more]);
  return {
    parts: [...scoreboard, bar, ...overlays, ending, ...notices],
    scoreboard: el("div", { class: "scoreboard" }, ...elementsOf(scoreboard)),
    felt: [context.board.element, ...elementsOf([...overlays, ending])],
    controls: elementsOf([bar]),
    notices: elementsOf(notices),
  };
}

/** What the parts and the board are built for. The host can change it in the waiting room. @param {Snapshot} room */
export const shapeOf = ({ mode, rules, seats }) => JSON.stringify([mode, rules, seats.length]);
