/** Being called to a club's game: to a free seat, to the next round or a rematch, or because it is one's turn. */

/** @import { Club } from "../protocol.js" */
import { go } from "../app/router.js";
import { alertInTab } from "../app/tab-title.js";
import { sound } from "../art/sounds.js";
import { t } from "../i18n/text.js";
import { isBetweenRounds, mayJoin, namesOf, peopleAt, sitsAt } from "./words.js";

/** @typedef {{room: string, isTurn: boolean, words: string, isSequel?: boolean}} Call */

/**
 * A member's calls: their own turns first, then their own games' sequels, and then the table that has waited longest.
 * @param {Pick<Club, "games">} club
 * @param {string} player
 * @returns {Call[]}
 */
export function callsIn({ games }, player) {
  const turns = games
    .filter(
      ({ phase, turn, seats }) => phase === "playing" && turn !== null && seats[turn]?.player === player,
    )
    .map((game) => {
      const rivals = peopleAt(game).filter((person) => person.player !== player);
      return { room: game.room, isTurn: true, words: t("club-call-turn", namesOf(rivals)) };
    });
  const seats = games
    .filter((game) => mayJoin(game, player))
    .map((game) => {
      const waiting = peopleAt(game).filter(({ bot }) => !bot);
      return { room: game.room, isTurn: false, words: t("club-call-seat", namesOf(waiting)) };
    });
  const sequels = games
    .filter(({ asking }) => asking.length)
    .flatMap((game) => {
      const asking = game.asking.flatMap((seat) => game.seats[seat] ?? []);
      if (!sitsAt(game, player) || asking.some((person) => person.player === player)) return [];
      const who = namesOf(asking);
      const words = isBetweenRounds(game) ? t("club-call-round", who) : t("club-call-rematch", who);
      return { room: game.room, isTurn: false, isSequel: true, words };
    });
  return [...turns, ...sequels, ...seats.reverse()];
}

/**
 * Gives each call a sound when it is new, and the tab's title while that is in the background.
 * @param {AbortSignal} leaving
 * @returns {(calls: Call[]) => void} Takes all that stand. Those that it is first given are no news, and make no sound.
 */
export function callAlerts(leaving) {
  /** @type {string[] | undefined} */
  let standing;
  /** @type {string | undefined} */
  let inTitle;
  const keyOf = (/** @type {Call} */ { room, isTurn }) => `${room} ${isTurn}`;
  leaving.addEventListener("abort", () => alertInTab(""));
  return (calls) => {
    const fresh = calls.find((call) => !standing?.includes(keyOf(call)));
    if (fresh && standing) sound("notice");
    standing = calls.map(keyOf);
    if (!fresh && (!inTitle || standing.includes(inTitle))) return;
    inTitle = fresh && keyOf(fresh);
    alertInTab(fresh?.words ?? "");
  };
}

/** Goes to the game, and takes a seat there. @param {{room: string}} call */
export const answerCall = ({ room }) => go(`r/${room}`, { type: "join", room, role: "player" });

/** @param {Call} call */
export function answerLabel({ isTurn, isSequel }) {
  if (isSequel) return t("club-own-game-back");
  return isTurn ? t("club-answer-turn") : t("club-answer-seat");
}
