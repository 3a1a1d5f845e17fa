/** Asking a player before they leave a screen that it would cost them something to leave. */

import { closeDialogs, confirmFirst } from "../ui/dialog.js";

/** @typedef {() => Parameters<typeof confirmFirst>[0] | null} Warning Null while there is nothing to lose. */

/** @type {Warning | null} */
let warning = null;

/**
 * Closing or reloading the tab gets the browser's own words.
 * @param {Warning} chosen
 * @param {AbortSignal} signal Aborted once the screen has gone.
 */
export function warnBeforeLeaving(chosen, signal) {
  warning = chosen;
  addEventListener("beforeunload", (event) => mustAskToLeave() && event.preventDefault(), { signal });
  signal.addEventListener("abort", () => {
    if (warning === chosen) warning = null;
  });
}

export const mustAskToLeave = () => Boolean(warning?.());

/** @param {() => void} leave Called at once if there is nothing to lose, and otherwise if the player agrees. */
export function askToLeave(leave) {
  const words = warning?.();
  if (!words) return leave();
  closeDialogs();
  confirmFirst(words, () => {
    warning = null;
    leave();
  });
}
