/** Hints, and the ways out of a position with no useful move. */

import { recall, remember } from "../../app/storage.js";
/** @import { Hint, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Choice, AdviceContext } from "./notice.js" */
/** @import { Command, Redeal } from "../hud/commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { pileName } from "../../board/describe.js";
import { assistedWarning } from "../../i18n/phrases.js";
import { nameOf } from "../../rules/cards.js";
import { usable } from "../../rules/predict.js";
import { confirmFirst } from "../../ui/dialog.js";
import { mayNeedHelp } from "../hud/commands.js";
import { adviceNotice } from "./notice.js";

/**
 * @param {RoomClient} client
 * @param {AdviceContext} context
 * @param {Redeal} redeal
 * @returns {Part & {command: Command}}
 */
export function hints(client, context, redeal) {
  const { board, announce } = context;
  const unmark = () => board.mark("suggested", []);
  const notice = adviceNotice("hint", context, unmark);
  /** @type {number | undefined} The room's `moves` when the notice was last shown. */
  let shownAt;

  /**
   * The warning comes once, and again wherever a place in the day's list may be at stake.
   * @param {Snapshot} room
   */
  function request(room) {
    const take = () => {
      remember("warned.hint", "yes");
      client.play({ type: "hint" });
    };
    if (room.assisted || (recall("warned.hint") && !room.daily)) return take();
    const detail = `A hint points out a useful move. ${assistedWarning(room)}`;
    confirmFirst({ question: "Take a hint?", detail, yes: "Show the hint", className: "primary" }, take);
  }

  /** @param {Snapshot} room */
  function offerWaysOut(room) {
    shownAt = room.moves;
    /** @type {Choice[]} */
    const back = [
      ["Undo", () => client.play({ type: "undo" })],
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
    shownAt = room.moves;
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
      if (shownAt !== undefined && (shownAt !== room.moves || room.result)) {
        shownAt = undefined;
        notice.clear();
        unmark();
      }
      if (shownAt === undefined && mayNeedHelp(room) && room.seats[0]?.blocked) offerWaysOut(room);
    },
    happened({ hint }, room) {
      // A player who has moved on since asking would be shown a move for cards that have gone.
      const movedOn = client.pending.some(({ type }) => type !== "hint");
      if (hint && mayNeedHelp(room) && !movedOn) show(room, hint);
    },
  };
}
