/** Which clubs the browser last saw its player in, so that Home can leave room for them before the server answers. */

import { recall, remember } from "../app/storage.js";

export const knownClubs = () => (recall("clubs") ?? "").split(" ").filter(Boolean);

/** @param {string[]} ids */
export const rememberClubs = (ids) => remember("clubs", ids.join(" "));

/**
 * @param {string} id
 * @param {boolean} isMember
 */
export const rememberClub = (id, isMember) =>
  rememberClubs([...knownClubs().filter((each) => each !== id), ...(isMember ? [id] : [])]);
