/** The way from one game to the next. It is kept in memory, so that Back and a reload ask for nothing. */

import { redirect } from "../app/router.js";

let askedIn = "";

/** @param {string} code */
export function goForNextGame(code) {
  askedIn = code;
  redirect(`t/${code}`);
}

/** Whether the player has come to this tournament's page by pressing for a game. @param {string} code */
export function takeRequest(code) {
  const wasAsked = askedIn === code;
  askedIn = "";
  return wasAsked;
}
