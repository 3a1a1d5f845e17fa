/** Fetching the parts of a game against others, which a solo player never needs. */

import { SEAT_SHEETS, withFiles } from "../../app/late-files.js";
import { isOutdated } from "../../app/upgrade.js";

/** @typedef {typeof import("./shared-parts.js")} SharedParts */
/** @typedef {"loaded" | "outdated" | "failed"} Outcome `outdated`: it takes a reload, since the server was upgraded. */

/** @type {SharedParts} Undefined until they have been loaded. */
export let sharedParts;

/** @type {Promise<Outcome> | undefined} */
let loading;

/**
 * It may be called ahead of need, and again after a failure.
 * @param {boolean} isCurrent The tab is known to have the server's version, so there is no need to ask.
 */
export function loadSharedParts(isCurrent = false) {
  loading ??= load(isCurrent).then((outcome) => {
    if (outcome !== "loaded") loading = undefined;
    return outcome;
  });
  return loading;
}

/**
 * @param {boolean} isCurrent
 * @returns {Promise<Outcome>}
 */
async function load(isCurrent) {
  if (!isCurrent && (await isOutdated())) return "outdated";
  try {
    sharedParts = await withFiles(
      import("./shared-parts.js"),
      ...SEAT_SHEETS,
      "shared/house-rules.css",
      "shared/match.css",
      "clubs.css",
      "tournament.ftl",
    );
    return "loaded";
  } catch {
    return "failed";
  }
}
