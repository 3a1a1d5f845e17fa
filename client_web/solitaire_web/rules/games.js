/** What the page knows of each game. Which moves are legal follows from its pile rules alone. */

/** @import { Options, Rules } from "../protocol.js" */
/** @import { OptionName } from "../app/solo-options.js" */
/** @import { Params } from "../i18n/text.js" */
import { t } from "../i18n/text.js";

/** @typedef {Rules["game"]} GameName */

/**
 * @typedef {object} Game
 * @property {OptionName[]} options
 * @property {(rules: Rules) => string} [fullName] If its variants are counted apart.
 * @property {(rules: Rules, winners: Params) => string} [describeWin] If a win is not playing all 52 cards.
 * @property {number} [lastDeal] If it has fewer deals than the others.
 * @property {boolean} [hasSolver]
 * @property {boolean} [fillsSpaces] The reserve's top card goes into a space by itself.
 * @property {boolean} [sendsAtOnce] A pile's key sends its top card to a foundation that takes it, as a tap does.
 * @property {boolean} [isOnlyRaced] Neither played solo, nor in turns.
 * @property {Options} [fixed] The house rules and options that it always has.
 */

/** Where no game is named, this one is meant. */
export const USUAL_GAME = "klondike";

/** @type {Record<GameName, Game>} */
export const GAMES = {
  klondike: {
    options: ["draw", "winnable", "scoring", "passes", "take_back", "timed"],
    fullName: ({ game, draw }) => t("game-klondike", { game, draw }),
    hasSolver: true,
  },
  spider: {
    options: ["suits"],
    fullName: ({ game, suits }) => t("game-spider", { game, suits: suits ?? 1 }),
    describeWin: (_, winners) => t("result-out-spider", winners),
  },
  freecell: { options: [], lastDeal: 2 ** 31 - 1, hasSolver: true },
  pyramid: {
    options: ["strict"],
    fullName: ({ game, strict }) => (strict ? t("game-pyramid-strict", { game }) : titleOf(game)),
    describeWin: ({ strict }, winners) =>
      strict ? t("result-out-pyramid-strict", winners) : t("result-out-pyramid", winners),
  },
  canfield: { options: [], fillsSpaces: true },
  nerts: {
    options: [],
    describeWin: (_, who) => t("result-out-nerts", who),
    sendsAtOnce: true,
    isOnlyRaced: true,
    fixed: { draw: 3, shift: true },
  },
};

/** @typedef {Exclude<GameName, "nerts">} SoloGameName */

export const SOLO_GAMES = /** @type {SoloGameName[]} */ (
  Object.entries(GAMES).flatMap(([name, { isOnlyRaced }]) => (isOnlyRaced ? [] : name))
);
export const OTHER_GAMES = SOLO_GAMES.filter((name) => name !== USUAL_GAME);

/** One that this page does not have can still be named. @type {(rules: Options) => Game} */
export const gameOf = ({ game = USUAL_GAME }) => GAMES[game] ?? { options: [] };

/** A newer server may name a game that this page does not have. @param {Rules} rules */
export const isKnownGame = ({ game }) => Object.hasOwn(GAMES, game);

/** @param {GameName} game */
export const titleOf = (game) => t("game-name", { game });

/**
 * Such as `Spider, 2 suits`.
 * @type {(rules: Rules) => string}
 */
export const fullName = (rules) => gameOf(rules).fullName?.(rules) ?? titleOf(rules.game);

/**
 * The usual game goes without saying: `Draw 3`.
 * @param {Options} rules
 */
export const shortName = (rules) =>
  gameOf(rules) === GAMES[USUAL_GAME]
    ? t("game-draw", { draw: rules.draw ?? 1 })
    : fullName(/** @type {Rules} */ (rules));

/** As a house rule, which it is not in a game that always has it. @param {Options} rules */
export const hasChosenShift = (rules) => Boolean(rules.shift) && !gameOf(rules).fixed?.shift;
