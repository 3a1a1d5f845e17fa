/** Reloading a tab that was left open while the server was upgraded, at a moment when nothing is lost by it. */

import { connections } from "../net/connection.js";

/** A hash of the files that this tab was loaded from. */
export const VERSION = document.querySelector("meta[name=version]")?.getAttribute("content");
/** The service worker has supplied the page, since the server did not in time. It may be an old one. */
const IS_OFFLINE_COPY = Boolean(document.querySelector("meta[name=offline]")?.getAttribute("content"));

/** While nodes of two versions serve, a reload may bring either. So several answers must agree first. */
const ANSWERS_NEEDED = 3;
/** And if the reload still brings the old page back, the next one waits this long. */
const BETWEEN_RELOADS_MS = 60_000;
const LAST_RELOAD = "solitaire.reloaded";

/** The player is left alone for this long after a press or a busy moment: enough to see how a race has ended. */
const IDLE_MS = 3000;
const POLL_MS = 500;
const ANSWER_MS = 5000;

/** Null if the server cannot be reached. */
export async function serverVersion() {
  try {
    const response = await fetch("version", { signal: AbortSignal.timeout(ANSWER_MS) });
    // A node from before there were versions has no such address.
    if (response.status === 404) return "";
    return response.ok ? (await response.text()).trim() : null;
  } catch {
    return null;
  }
}

const isOutdated = async () => ((await serverVersion()) ?? VERSION) !== VERSION;

/** @param {() => boolean} isScreenBusy */
export function reloadAfterUpgrades(isScreenBusy) {
  let lastActive = -Infinity;
  /** @type {number | undefined} */
  let polling;

  async function check() {
    for (let answers = 0; answers < ANSWERS_NEEDED; answers++) if (!(await isOutdated())) return;
    clearInterval(polling);
    polling = setInterval(reloadIfHarmless, POLL_MS);
  }

  function reloadIfHarmless() {
    if (isScreenBusy() || isPlayerBusy()) return noteActivity();
    if (performance.now() - lastActive > IDLE_MS && navigator.onLine && claimReload()) location.reload();
  }

  function noteActivity() {
    lastActive = performance.now();
  }

  for (const press of ["pointerdown", "keydown"]) addEventListener(press, noteActivity, { capture: true });
  addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  connections.addEventListener("reconnect", check);
  navigator.serviceWorker?.addEventListener("controllerchange", check);
  if (IS_OFFLINE_COPY) check();
}

/** Whether there is something that a reload would not bring back: a dialog, full screen, or typing. */
export const isPlayerBusy = () =>
  Boolean(document.fullscreenElement || document.querySelector("dialog[open]")) || hasTypedText();

export function hasTypedText() {
  return [...document.querySelectorAll("input")]
    .filter((input) => input.type === "text" && !input.readOnly)
    .some((input) => input === document.activeElement || input.value !== input.defaultValue);
}

/** Notes the time, unless the last reload is too recent. With nowhere to note it, a loop could not be stopped. */
function claimReload() {
  try {
    if (Date.now() - Number(sessionStorage.getItem(LAST_RELOAD)) < BETWEEN_RELOADS_MS) return false;
    sessionStorage.setItem(LAST_RELOAD, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}
