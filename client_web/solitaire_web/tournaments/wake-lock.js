/** Keeping the screen on. A browser offers that only over HTTPS, and may refuse it. */

/**
 * A browser lets go of the lock whenever the tab is hidden, so it is asked for again.
 * @param {AbortSignal} until
 */
export function keepScreenOn(until) {
  async function request() {
    const lock = document.hidden ? null : await navigator.wakeLock?.request("screen").catch(() => null);
    if (until.aborted) lock?.release();
    else until.addEventListener("abort", () => lock?.release());
  }
  addEventListener("visibilitychange", request, { signal: until });
  request();
}
