/**
 * Fetching what only some rooms need, so that a racer does not wait for solo's parts, nor a solo player for a race's.
 * Each loader may be called ahead of need, and again after a failure.
 */

/** @import { Snapshot } from "../../protocol.js" */
import { importLate } from "../../app/late-imports.js";

/** @type {typeof import("./solo-parts.js")} Each is undefined until it has been loaded. */
export let soloParts;
/** @type {typeof import("./shared-parts.js")} */
export let sharedParts;
/** @type {typeof import("../../clubs/room-parts.js")} */
export let clubParts;
/** @type {typeof import("../../tournaments/room-parts.js")} */
export let tournamentParts;

/** @typedef {() => Promise<unknown>} Loader Gives `outdated` or `failed` if the parts have not come. */

/** @type {Loader} */
export const loadSoloParts = () =>
  importLate(async () => {
    soloParts = await import("./solo-parts.js");
  });

/** @type {Loader} */
export const loadSharedParts = () =>
  importLate(async () => {
    sharedParts = await import("./shared-parts.js");
  });

/** @type {Loader} */
export const loadClubParts = () =>
  importLate(async () => {
    clubParts = await import("../../clubs/room-parts.js");
  });

/** @type {Loader} */
const loadTournamentParts = () =>
  importLate(async () => {
    tournamentParts = await import("../../tournaments/room-parts.js");
  });

/**
 * The loaders of what a room cannot be shown without.
 * @param {Snapshot} room
 * @param {boolean} isShared
 */
export function missingParts({ club_id, tournament }, isShared) {
  if (!isShared) return soloParts ? [] : [loadSoloParts];
  return [
    ...(sharedParts ? [] : [loadSharedParts]),
    ...(club_id && !clubParts ? [loadClubParts] : []),
    ...(tournament && !tournamentParts ? [loadTournamentParts] : []),
  ];
}
