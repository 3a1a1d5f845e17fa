/** A club's people and games, in a few words. */

/** @import { ClubGame, ClubMember, Person } from "../protocol.js" */
import { allNames, numeral } from "../i18n/format.js";
import { LOCALE } from "../i18n/language.js";
import { describeSetup } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { isMidMatch } from "../net/room-state.js";
import { isKnown } from "../room/modes/index.js";

/** More people than this are counted, and not named. */
const MOST_NAMED = 4;

/** @param {Pick<Person, "name" | "namesake" | "program">} person */
export function nameOf({ name, namesake, program }) {
  if (!name) return t("club-guest");
  const numbered = namesake ? t("club-namesake", { name, number: numeral(namesake) }) : name;
  return program ? t("club-program", { name: numbered }) : numbered;
}

/** @type {(a: ClubMember, b: ClubMember) => number} */
export const byName = (a, b) => nameOf(a).localeCompare(nameOf(b), LOCALE, { numeric: true });

/** @param {Pick<Person, "name" | "namesake">[]} people */
export function namesOf(people) {
  const names = people.map(nameOf);
  if (names.length > MOST_NAMED) {
    const rest = names.splice(MOST_NAMED - 1);
    names.push(t("club-others", { count: rest.length }));
  }
  return { names: allNames(names), count: people.length };
}

/** @param {Pick<Person, "name" | "namesake">[]} people */
export const describeHere = (people) => t("club-here", namesOf(people));

/** @param {ClubGame} game */
export const peopleAt = ({ seats }) => seats.flatMap((person) => person ?? []);

/**
 * @param {ClubGame} game
 * @param {string} player
 */
export const sitsAt = (game, player) => peopleAt(game).some((person) => person.player === player);

/** @param {ClubGame} game */
const hasFreeSeat = ({ phase, seats }) => phase === "waiting" && seats.includes(null);

/** @type {(game: ClubGame, player: string) => boolean} */
export const mayJoin = (game, player) =>
  hasFreeSeat(game) && !sitsAt(game, player) && !game.removed.includes(player);

/** @param {ClubGame} game */
export const isBetweenRounds = (game) => game.phase === "finished" && isMidMatch(game);

/** @param {ClubGame} game */
export const describeTerms = ({ mode, rules, seats, match }) =>
  isKnown({ mode, rules })
    ? describeSetup({ mode, rules, seats: seats.length, wins: match?.wins, points: match?.points })
    : t("game-unknown");

/**
 * @param {ClubGame} game
 * @param {string} player Who is being told.
 */
export function describeState(game, player) {
  const mover = game.phase === "playing" && game.turn !== null ? game.seats[game.turn] : null;
  if (mover)
    return mover.player === player ? t("club-your-turn") : t("club-turn-of", { name: nameOf(mover) });
  if (hasFreeSeat(game)) return t("club-game-free", { count: game.seats.length - peopleAt(game).length });
  if (game.phase === "waiting") return t("club-game-starting");
  if (isBetweenRounds(game)) return t("club-game-between-rounds");
  return game.phase === "finished" ? t("club-game-rematch") : t("club-game-playing");
}
