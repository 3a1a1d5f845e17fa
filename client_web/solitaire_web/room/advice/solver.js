/** “Can I still win?”, and what follows from the answer: being shown how, or going back. */

/** @import { Assessed, Assessment, Snapshot } from "../../protocol.js" */
/** @import { DailyPlace, Stake } from "../daily-place.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Redeal } from "../hud/solo-commands.js" */
/** @import { Part, RoomContext } from "../part.js" */
/** @import { Choice } from "./notice.js" */
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { gameOf } from "../../rules/games.js";
import { confirmFirst } from "../../ui/dialog.js";
import { mayNeedHelp } from "../hud/solo-commands.js";
import { playLine, rewind } from "./autoplay.js";
import { adviceNotice, assistedWarning } from "./notice.js";

/** @type {() => Record<Assessment["position"], {now: string, earlier: string}>} */
const verdicts = () => ({
  winnable: { now: t("solver-winnable"), earlier: t("solver-was-winnable") },
  unwinnable: { now: t("solver-unwinnable"), earlier: t("solver-was-unwinnable") },
  unknown: { now: t("solver-unknown"), earlier: t("solver-was-unknown") },
});

/**
 * @param {RoomContext} context
 * @param {Redeal} redeal
 * @param {DailyPlace} place
 * @returns {Part & {command: Command}}
 */
export function solver(context, redeal, place) {
  const { client, board, leaving } = context;
  const notice = adviceNotice("verdict", context, stop);
  /** @type {AbortController | undefined} The question, or the playing for the player, that is under way. */
  let task;
  let isAutoplaying = false;
  /** @type {number | undefined} The room's `moves` that the notice is true of. */
  let shownAt;

  function stop() {
    task?.abort();
    task = shownAt = undefined;
    isAutoplaying = false;
    notice.clear();
  }

  function begin() {
    stop();
    task = new AbortController();
    return task.signal;
  }

  /** @type {typeof notice.tell} */
  function conclude(words, ...choices) {
    stop();
    shownAt = client.room?.moves;
    notice.tell(words, ...choices);
  }

  async function ask() {
    const signal = begin();
    notice.tell(t("solver-looking"));
    try {
      const answer = await client.assess();
      if (!signal.aborted && client.room) report(client.room, answer);
    } catch (error) {
      if (!signal.aborted) conclude(/** @type {Error} */ (error).message, [t("solver-ask-again"), ask]);
    }
  }

  /**
   * @param {Snapshot} room
   * @param {Assessed} answer
   */
  function report(room, { at_move, assessment: { position, deal, moves, winnable_until, line } }) {
    const { now, earlier } = verdicts()[position] ?? verdicts().unknown;
    if (at_move !== room.moves) return conclude(earlier, [t("solver-ask-again"), ask]);
    if (position === "winnable") {
      const show = () => autoplay(t("solver-showing"), (signal) => playLine(client, line, signal));
      return conclude(now, [t("solver-show"), show]);
    }
    if (winnable_until !== null) {
      const back = moves - winnable_until;
      const goBack = () => autoplay(t("solver-going-back"), (signal) => rewind(client, back, signal), ask);
      return conclude(sentences([now, t("solver-last-winnable", { count: back })]), [
        t("solver-go-back"),
        goBack,
      ]);
    }
    /** @type {Choice} */
    const another = [t("command-new-deal"), () => redeal(room, null)];
    conclude(deal === "unwinnable" ? t("solver-never-winnable") : now, another);
  }

  /**
   * @param {string} words
   * @param {(signal: AbortSignal) => Promise<boolean>} play
   * @param {() => void} afterwards
   */
  async function autoplay(words, play, afterwards = stop) {
    // A move that is still on its way is about to outdate the answer.
    if (client.pending.length) return ask();
    const signal = begin();
    isAutoplaying = true;
    notice.tell(words, [t("solver-stop"), stop]);
    const done = await play(signal);
    if (!signal.aborted) (done ? afterwards : stop)();
  }

  /**
   * @param {Snapshot} room
   * @param {Stake} stake
   */
  function request(room, stake) {
    if (room.assisted) return void ask();
    const detail = sentences([t("solver-detail"), assistedWarning(stake)]);
    confirmFirst({ question: t("solver-question"), detail, yes: t("solver-ask"), className: "primary" }, ask);
  }

  for (const type of ["pointerdown", "keydown"]) {
    board.element.addEventListener(type, () => isAutoplaying && stop());
  }
  leaving.addEventListener("abort", stop);

  return {
    element: notice.element,
    command: {
      label: t("solver-command"),
      icon: "question",
      keys: ["C"],
      isRemote: () => true,
      shown: (room) => mayNeedHelp(room) && !!gameOf(room.rules).hasSolver,
      run: (room) => place.withStake((stake) => request(room, stake)),
    },
    update(room) {
      if (room.result || (shownAt !== undefined && shownAt !== room.moves)) stop();
    },
    isBusy: () => task !== undefined,
    happened({ hint }) {
      if (hint && (isAutoplaying || !task)) stop();
    },
  };
}
