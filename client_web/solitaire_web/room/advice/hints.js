/** Hints, and the ways out of a position with no useful move. */

/** @import { Hint, Snapshot } from "../../protocol.js" */
/** @import { DailyPlace, Stake } from "../daily-place.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Redeal } from "../hud/solo-commands.js" */
/** @import { Part, RoomContext } from "../part.js" */
/** @import { Choice } from "./notice.js" */
import { recall, remember } from "../../app/storage.js";
import { pileName } from "../../board/describe.js";
import { sentences } from "../../i18n/format.js";
import { t, wording } from "../../i18n/text.js";
import { ANY_FOUNDATION, usable } from "../../rules/predict.js";
import { confirmFirst } from "../../ui/dialog.js";
import { mayNeedHelp } from "../hud/solo-commands.js";
import { adviceNotice, assistedWarning } from "./notice.js";

/**
 * @param {RoomContext} context
 * @param {Redeal} redeal
 * @param {DailyPlace} place
 * @returns {Part & {command: Command}}
 */
export function hints(context, redeal, place) {
  const { client, board, announce } = context;
  const unmark = () => board.mark("suggested", []);
  const notice = adviceNotice("hint", context, unmark);
  /** @type {number | undefined} The room's `moves` when the notice was last shown. */
  let shownAt;

  /**
   * The warning comes when a hint would first mark a game, and again wherever a place in the day's list is at stake.
   * @param {Snapshot} room
   * @param {Stake} stake
   */
  function request(room, stake) {
    const take = () => client.play({ type: "hint" });
    if (room.assisted || (recall("warned.hint") && !stake)) return take();
    const detail = sentences([t("advice-hint-detail"), assistedWarning(stake)]);
    confirmFirst(
      { question: t("advice-hint-question"), detail, yes: t("advice-hint-yes"), className: "primary" },
      () => {
        remember("warned.hint", "yes");
        take();
      },
    );
  }

  /**
   * @param {Snapshot} room
   * @param {string} why
   */
  function offerWaysOut(room, why) {
    shownAt = room.moves;
    /** @type {Choice[]} */
    const back = [
      [t("command-undo"), place.undo],
      [t("command-restart"), () => redeal(room, room.deal)],
    ];
    notice.tell(why, ...(room.offers.includes("undo") ? back : []), [
      t("command-new-deal"),
      () => redeal(room, null),
    ]);
  }

  /**
   * @param {Snapshot} room
   * @param {Hint} hint
   */
  function show(room, hint) {
    const { kind, move } = hint;
    const reason = wording(hint, hint.reason);
    if (kind === "nothing") return offerWaysOut(room, reason);
    shownAt = room.moves;
    notice.tell(reason);
    if (kind === "draw") board.point(usable(room, "stock")[0], null, null);
    if (!move) return;
    const { card, from, to } = move;
    board.point(from, card, to);
    const source = pileName(room, from);
    if (to === ANY_FOUNDATION) announce(t("advice-move-up", { card, source }));
    else announce(t("advice-move", { card, source, target: pileName(room, to) }));
  }

  return {
    element: notice.element,
    command: {
      label: t("advice-hint"),
      icon: "bulb",
      keys: ["H"],
      shown: mayNeedHelp,
      isRemote: () => true,
      run: (room) => place.withStake((stake) => request(room, stake)),
    },
    update(room) {
      if (shownAt !== undefined && (shownAt !== room.moves || room.result)) {
        shownAt = undefined;
        notice.clear();
        unmark();
      }
      if (shownAt === undefined && mayNeedHelp(room) && room.seats[0]?.blocked) {
        offerWaysOut(room, t("advice-no-moves"));
      }
    },
    happened({ hint }, room) {
      // A player who has moved on since asking would be shown a move for cards that have gone.
      const movedOn = client.pending.some(({ type }) => type !== "hint");
      if (hint && mayNeedHelp(room) && !movedOn) show(room, hint);
    },
  };
}
