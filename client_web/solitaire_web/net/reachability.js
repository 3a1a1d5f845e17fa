/** Whether the server can be reached, as last found. A device's own word is not enough: it may be the server. */

/** For the answer to a handshake, or to a health check. */
export const HTTP_ANSWER_MS = 8000;
const CHECK_AGAIN_MS = 3000;

/** Dispatches `change`. */
export const reachability = new EventTarget();

let isReachable = true;
/** @type {number | undefined} */
let nextCheck;

export const isOffline = () => !isReachable;

/** While the server is out of reach, it is looked for every few seconds. @param {boolean} found */
export function noteReachable(found) {
  clearTimeout(nextCheck);
  if (!found) nextCheck = setTimeout(checkServer, CHECK_AGAIN_MS);
  if (found === isReachable) return;
  isReachable = found;
  reachability.dispatchEvent(new Event("change"));
}

/**
 * A proxy may keep the health check from the public. Its 403 or 404 must not keep a player from reconnecting.
 * @param {AbortSignal[]} cancelled
 */
export async function checkServer(...cancelled) {
  const signal = AbortSignal.any([...cancelled, AbortSignal.timeout(HTTP_ANSWER_MS)]);
  const isUp = await fetch("healthz", { cache: "no-store", redirect: "manual", signal }).then(
    ({ status }) => status < 500,
    () => false,
  );
  if (!cancelled.some(({ aborted }) => aborted)) noteReachable(isUp);
  return isUp;
}

for (const change of ["online", "offline"]) addEventListener(change, () => checkServer());
if (!navigator.onLine) checkServer();
