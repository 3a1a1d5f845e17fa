/** “Can I still win?”, and what follows from the answer: being shown how, or going back. */

import { assistedWarning, counted } from "../../i18n/phrases.js";
import { gameOf } from "../../rules/games.js";
import { askFirst } from "../../ui/dialog.js";
import { mayNeedHelp } from "../hud/commands.js";
/** @import { Assessed, Assessment, Snapshot } from "../../protocol.js" */
/** @import { Visit } from "../../net/room-client.js" */
/** @import { Choice, Corner } from "./notice.js" */
/** @import { Command, Redeal } from "../hud/commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { playLine, rewind } from "./autoplay.js";
import { adviceNotice } from "./notice.js";

/** @type {Record<Assessment["position"], {now: string, earlier: string}>} */
const VERDICTS = {
  winnable: { now: "Yes, you can still win.", earlier: "When you asked, you could still win." },
  unwinnable: { now: "No, you cannot win from here.", earlier: "When you asked, you could no longer win." },
  unknown: {
    now: "The solver could not tell.",
    earlier: "The solver could not tell whether you could win when you asked.",
  },
};

/**
 * @param {Visit} visit
 * @param {Corner} corner
 * @param {Redeal} redeal
 * @param {AbortSignal} leaving
 * @returns {Part & {command: Command}}
 */
export function solver(visit, corner, redeal, leaving) {
  const notice = adviceNotice("verdict", corner, stop);
  /** @type {AbortController | undefined} The question, or the playing for the player, that is under way. */
  let task;
  let hasTheCards = false;
  /** @type {number | undefined} The room's `moves` that the notice is true of. */
  let spokenAt;

  function stop() {
    task?.abort();
    task = spokenAt = undefined;
    hasTheCards = false;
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
    spokenAt = visit.table?.room.moves;
    notice.tell(words, ...choices);
  }

  async function ask() {
    const signal = begin();
    notice.tell("Looking for a way to win…");
    try {
      const answer = await visit.assess();
      if (!signal.aborted && visit.table) report(visit.table.room, answer);
    } catch (error) {
      if (!signal.aborted) conclude(/** @type {Error} */ (error).message, ["Ask again", ask]);
    }
  }

  /**
   * @param {Snapshot} room
   * @param {Assessed} answer
   */
  function report(room, { at_move, assessment: { position, deal, moves, winnable_until, line } }) {
    const { now, earlier } = VERDICTS[position];
    if (at_move !== room.moves) return conclude(earlier, ["Ask again", ask]);
    if (position === "winnable") {
      const show = () => takeOver("Playing a way to win.", (signal) => playLine(visit, line, signal));
      return conclude(now, ["Show me", show]);
    }
    if (winnable_until !== null) {
      const back = moves - winnable_until;
      const goBack = () => takeOver("Going back…", (signal) => rewind(visit, back, signal), ask);
      return conclude(`${now} You could win ${counted(back, "move")} ago.`, ["Go back there", goBack]);
    }
    /** @type {Choice} */
    const another = ["New deal", () => redeal(room, null)];
    conclude(deal === "unwinnable" ? "No. This deal could never be won." : now, another);
  }

  /**
   * @param {string} words
   * @param {(signal: AbortSignal) => Promise<boolean>} play
   * @param {() => void} afterwards
   */
  async function takeOver(words, play, afterwards = stop) {
    // A move that is still on its way is about to outdate the answer.
    if (visit.table?.pending.length) return ask();
    const signal = begin();
    hasTheCards = true;
    notice.tell(words, ["Stop", stop]);
    const done = await play(signal);
    if (!signal.aborted) (done ? afterwards : stop)();
  }

  /** @param {Snapshot} room */
  function request(room) {
    if (room.assisted) return void ask();
    const detail = `The solver sees the face-down cards, and can show you a way to win. ${assistedWarning(room)}`;
    askFirst({ question: "Can I still win?", detail, yes: "Ask the solver", look: "primary" }, ask);
  }

  for (const type of ["pointerdown", "keydown"]) {
    corner.board.element.addEventListener(type, () => hasTheCards && stop());
  }
  leaving.addEventListener("abort", stop);

  return {
    element: notice.element,
    command: {
      label: "Can I win?",
      icon: "question",
      keys: ["C"],
      shown: (room) => mayNeedHelp(room) && !!gameOf(room.rules).hasSolver,
      run: request,
    },
    update(room) {
      if (room.result || (spokenAt !== undefined && spokenAt !== room.moves)) stop();
    },
    happened({ hint }) {
      if (hint && (hasTheCards || !task)) stop();
    },
  };
}
