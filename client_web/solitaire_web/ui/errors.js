/** Telling the player of a failure, where they will see it. */

import { el, setText } from "./element.js";

export const newErrorLine = () => el("p", { class: "error", role: "alert" });

/**
 * A failure that repeats by itself scrolls only the first time.
 * @param {HTMLElement} errorLine
 * @param {string} why
 */
export function showError(errorLine, why) {
  if (errorLine.textContent === why) return;
  setText(errorLine, why);
  if (why) errorLine.scrollIntoView({ block: "nearest" });
}

/** @type {WeakSet<HTMLElement>} The error lines whose task is under way. */
const waiting = new WeakSet();

/**
 * Does what a press asks for, unless an earlier press is still waiting for the server.
 * @param {HTMLElement} errorLine
 * @param {() => unknown} task A failure's message is for the player.
 */
export async function attempt(errorLine, task) {
  if (waiting.has(errorLine)) return;
  waiting.add(errorLine);
  setText(errorLine, "");
  try {
    await task();
  } catch (error) {
    showError(errorLine, /** @type {Error} */ (error).message);
  } finally {
    waiting.delete(errorLine);
  }
}

/**
 * The same for a form, in place of the browser's own submission.
 * @param {HTMLElement} form
 * @param {HTMLElement} errorLine
 * @param {() => unknown} task
 */
export function attemptOnSubmit(form, errorLine, task) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(errorLine, task);
  });
}
