/** Hints, and the ways out of a position with no useful move. */

import { recall, remember } from "../../app/storage.js";
/** @import { Hint, Snapshot } from "../../protocol.js" */
/** @import { Visit } from "../../net/room-client.js" */
/** @import { Choice, Corner } from "./notice.js" */
/** @import { Command, Redeal } from "../hud/commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { pileName } from "../../board/describe.js";
import { assistedWarning } from "../../i18n/phrases.js";
import { nameOf } from "../../rules/cards.js";
import { usable } from "../../rules/predict.js";
import { askFirst } from "../../ui/dialog.js";
import { mayNeedHelp } from "../hud/commands.js";
import { adviceNotice } from "./notice.js";

/**
 * @param {Visit} visit
 * @param {Corner} corner
 * @param {Redeal} redeal
 * @returns {Part & {command: Command}}
 */
export function hints(visit, corner, redeal) {
  const { board, announce } = corner;
  const unmark = () => board.mark("suggested", []);
  const notice = adviceNotice("hint", corner, unmark);
  /** @type {number | undefined} The room's `moves` when the notice last spoke. */
  let spokenAt;

  /**
   * The warning comes once, and again wherever a place in the day's list may be at stake.
   * @param {Snapshot} room
   */
  function request(room) {
    const take = () => {
      remember("warned.hint", "yes");
      visit.play({ type: "hint" });
    };
    if (room.assisted || (recall("warned.hint") && !room.daily)) return take();
    const detail = `A hint points out a useful move. ${assistedWarning(room)}`;
    askFirst({ question: "Take a hint?", detail, yes: "Show the hint", look: "primary" }, take);
  }

  /** @param {Snapshot} room */
  function offerWaysOut(room) {
    spokenAt = room.moves;
    /** @type {Choice[]} */
    const back = [
      ["Undo", () => visit.play({ type: "undo" })],
      ["Restart", () => redeal(room, room.deal)],
    ];
    notice.tell("There are no useful moves left.", ...(room.offers.includes("undo") ? back : []), [
      "New deal",
      () => redeal(room, null),
    ]);
  }

  /**
   * @param {Snapshot} room
   * @param {Hint} hint
   */
  function show(room, { kind, move, reason }) {
    if (kind === "nothing") return offerWaysOut(room);
    spokenAt = room.moves;
    notice.tell(reason);
    if (!move) return board.point(usable(room, "stock")[0], null, null);
    board.point(move.from, move.card, move.to);
    const goal = move.to === "f" ? "a foundation" : pileName(room, move.to);
    announce(`Move the ${nameOf(move.card)} from ${pileName(room, move.from)} to ${goal}.`);
  }

  return {
    element: notice.element,
    command: { label: "Hint", icon: "bulb", keys: ["H"], shown: mayNeedHelp, run: request },
    update(room) {
      if (spokenAt !== undefined && (spokenAt !== room.moves || room.result)) {
        spokenAt = undefined;
        notice.clear();
        unmark();
      }
      if (spokenAt === undefined && mayNeedHelp(room) && room.seats[0]?.blocked) offerWaysOut(room);
    },
    happened({ hint }, room) {
      // A player who has moved on since asking would be shown a move for cards that have gone.
      const movedOn = visit.table?.pending.some(({ type }) => type !== "hint");
      if (hint && mayNeedHelp(room) && !movedOn) show(room, hint);
    },
  };
}
