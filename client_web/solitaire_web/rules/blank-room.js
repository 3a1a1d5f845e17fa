/** What the page fills in when it makes a room by itself: for a new solo deal, or for a position of a replay. */

/** @import { Snapshot } from "../protocol.js" */

/** @satisfies {Partial<Snapshot>} */
export const BLANK_ROOM = {
  type: "snapshot",
  id: null,
  room: "",
  seq: 0,
  at: 0,
  seat: null,
  last_id: 0,
  winnable: false,
  daily: null,
  source: "invitation",
  reserved: false,
  rated: false,
  listed: false,
  seed_hash: null,
  seeds: null,
  phase: "playing",
  turn: null,
  scored_at: 0,
  moves: 0,
  offers: [],
  assisted: false,
  offline: false,
  result: null,
  fates: [],
  ratings: [],
  unrated: null,
  timeline: [],
  series: [],
  next_room: null,
  handicap: [],
  match: null,
  shifts: 0,
  removed: [],
  club_id: null,
  adjusts: false,
  tournament: null,
};

/** A new solo deal has none until the server has made its room. @param {Pick<Snapshot, "room">} room */
export const hasCode = ({ room }) => room !== "";
