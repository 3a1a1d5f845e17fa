/** The games that several can play: how many, how far each has to go, and how a score comes about. */

/** @import { Goal, Options, Snapshot } from "../protocol.js" */
/** @import { GameName } from "./games.js" */
import { t } from "../i18n/text.js";
import { deckOf } from "./cards.js";
import { USUAL_GAME } from "./games.js";
import { pilesOf } from "./piles.js";

/**
 * @typedef {object} Race
 * @property {number} mostSeats
 * @property {Goal | null} usualGoal
 * @property {number} firstScore Once the cards are dealt, without a head start.
 * @property {number} length What a seat has to get rid of, to go out.
 * @property {(room: Snapshot, seat: number) => number} toGo How much of that is left.
 * @property {(room: Snapshot, seat: number, name: string) => Meter} meter
 * @property {() => string} explainHeadStart
 * @property {(room: Snapshot) => [title: string, points: number[]][]} [scoreParts] If the score is more than a count.
 * @property {() => string} [call] What a player who goes out calls.
 * @property {() => string} [inBrief] Its rules, for a guest who knows only the usual game.
 */

/** @typedef {{label: string, value: number, text: string | null, headStart?: number}} Meter `headStart` if that shortens the way. */

const DECK = 52;
const RESERVE = { cards: 13, penalty: -2 };

/** @type {Race["toGo"]} */
const inReserve = (room, seat) => room.piles[pilesOf(room, "reserve", seat)[0]].length;

/** @type {Race["toGo"]} */
const onFoundations = (room, seat) =>
  pilesOf(room, "foundation")
    .flatMap((pile) => room.piles[pile])
    .filter((card) => card && deckOf(card) === seat).length;

/** Until the deal, every pile is shown empty. @param {Snapshot} room */
const isDealt = ({ piles }) => Object.values(piles).some((cards) => cards.length);

/** @type {Race["toGo"]} */
const reserveToGo = (room, seat) => (isDealt(room) ? inReserve(room, seat) : RESERVE.cards);

/** @type {Partial<Record<GameName, Race>> & Record<typeof USUAL_GAME, Race>} */
const RACES = {
  klondike: {
    mostSeats: 4,
    usualGoal: null,
    firstScore: 0,
    length: DECK,
    toGo: ({ scores }, seat) => DECK - scores[seat],
    meter({ scores, handicap }, seat, name) {
      const [score, count] = [scores[seat], handicap[seat]];
      if (!count) return { label: t("plate-meter", { name }), value: score, text: null };
      const text = t("plate-score-with-head-start", { score, count });
      return { label: t("plate-meter-with-head-start", { name }), value: score, text, headStart: count };
    },
    explainHeadStart: () => t("setup-head-start-detail"),
  },
  nerts: {
    mostSeats: 6,
    usualGoal: { points: 100 },
    firstScore: RESERVE.cards * RESERVE.penalty,
    length: RESERVE.cards,
    toGo: reserveToGo,
    meter(room, seat, name) {
      const count = reserveToGo(room, seat);
      return { label: t("plate-meter-reserve", { name }), value: count, text: t("pile-cards", { count }) };
    },
    explainHeadStart: () => t("setup-head-start-nerts"),
    scoreParts: (room) => [
      [t("sheet-cards-up"), room.seats.map((_, seat) => onFoundations(room, seat))],
      [t("sheet-reserve"), room.seats.map((_, seat) => RESERVE.penalty * inReserve(room, seat) || 0)],
    ],
    call: () => t("nerts-call"),
    inBrief: () => t("nerts-in-brief"),
  },
};

/** @param {Options} rules */
export const raceOf = ({ game = USUAL_GAME }) => RACES[game] ?? RACES[USUAL_GAME];

/** From two to the most. @param {Options} rules */
export const seatCounts = (rules) =>
  Array.from({ length: raceOf(rules).mostSeats - 1 }, (_, index) => index + 2);

/** With five or six, a name plate has room for one fact, and a move's announcement for one score. @param {{seats: unknown[]}} room */
export const isCrowded = ({ seats }) => seats.length > 4;
