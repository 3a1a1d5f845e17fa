/** “Can I still win?”, and what follows from the answer: being shown how, or going back. */

import { assistedWarning, counted } from "../../i18n/phrases.js";
import { gameOf } from "../../rules/games.js";
import { confirmFirst } from "../../ui/dialog.js";
import { mayNeedHelp } from "../hud/commands.js";
/** @import { Assessed, Assessment, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Choice, AdviceContext } from "./notice.js" */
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
 * @param {RoomClient} client
 * @param {AdviceContext} context
 * @param {Redeal} redeal
 * @param {AbortSignal} leaving
 * @returns {Part & {command: Command}}
 */
export function solver(client, context, redeal, leaving) {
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
    notice.tell("Looking for a way to win…");
    try {
      const answer = await client.assess();
      if (!signal.aborted && client.room) report(client.room, answer);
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
      const show = () => autoplay("Playing a way to win.", (signal) => playLine(client, line, signal));
      return conclude(now, ["Show me", show]);
    }
    if (winnable_until !== null) {
      const back = moves - winnable_until;
      const goBack = () => autoplay("Going back…", (signal) => rewind(client, back, signal), ask);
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
  async function autoplay(words, play, afterwards = stop) {
    // A move that is still on its way is about to outdate the answer.
    if (client.pending.length) return ask();
    const signal = begin();
    isAutoplaying = true;
    notice.tell(words, ["Stop", stop]);
    const done = await play(signal);
    if (!signal.aborted) (done ? afterwards : stop)();
  }

  /** @param {Snapshot} room */
  function request(room) {
    if (room.assisted) return void ask();
    const detail = `The solver sees the face-down cards, and can show you a way to win. ${assistedWarning(room)}`;
    confirmFirst({ question: "Can I still win?", detail, yes: "Ask the solver", className: "primary" }, ask);
  }

  for (const type of ["pointerdown", "keydown"]) {
    context.board.element.addEventListener(type, () => isAutoplaying && stop());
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
      if (room.result || (shownAt !== undefined && shownAt !== room.moves)) stop();
    },
    happened({ hint }) {
      if (hint && (isAutoplaying || !task)) stop();
    },
  };
}
