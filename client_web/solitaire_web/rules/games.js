/** What the page says of each game. How a game is played follows from its pile rules alone. */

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
  freecell: { options: [], lastDeal: 2 ** 31 - 1 },
  pyramid: {
    options: ["strict"],
    fullName: ({ game, strict }) => (strict ? t("game-pyramid-strict", { game }) : titleOf(game)),
    describeWin: ({ strict }, winners) =>
      strict ? t("result-out-pyramid-strict", winners) : t("result-out-pyramid", winners),
  },
  canfield: { options: [] },
};

export const GAME_NAMES = /** @type {GameName[]} */ (Object.keys(GAMES));
export const OTHER_GAMES = GAME_NAMES.filter((name) => name !== USUAL_GAME);

/** @param {Options} rules */
export const gameOf = ({ game = USUAL_GAME }) => GAMES[game];

/** A newer server may name a game that this page does not have. @param {Rules} rules */
export const isKnownGame = ({ game }) => GAME_NAMES.includes(game);

/** @param {GameName} game */
export const titleOf = (game) => t("game-name", { game });

/**
 * Such as `Spider, 2 suits`.
 * @type {(rules: Rules) => string}
 */
export const fullName = (rules) => gameOf(rules).fullName?.(rules) ?? titleOf(rules.game);

/**
 * The usual game goes without saying: `Draw 3`.
 * @param {Rules} rules
 */
export const shortName = (rules) =>
  rules.game === USUAL_GAME ? t("game-draw", { draw: rules.draw }) : fullName(rules);
