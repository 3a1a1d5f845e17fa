/** Fetching the parts of a game against others, which a solo player never needs. */

import { importLate } from "../../app/late-imports.js";

/** @type {typeof import("./shared-parts.js")} Undefined until they have been loaded. */
export let sharedParts;

/** It may be called ahead of need, and again after a failure. */
export async function loadSharedParts() {
  const outcome = await importLate(() => import("./shared-parts.js"));
  if (typeof outcome === "string") return outcome;
  sharedParts = outcome;
  return "loaded";
}
