/** What the page says of each game. How a game is played follows from its pile rules alone. */

/** @import { Options, Rules } from "../protocol.js" */
/** @import { OptionName } from "../app/solo-options.js" */

/** @typedef {Rules["game"]} GameName */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {OptionName[]} options
 * @property {(rules: Options) => string} [variant] What sets apart games that are counted apart.
 * @property {(rules: Options) => string} [feat] What a winner has done, if not played all 52 cards.
 * @property {number} [lastDeal] If it has fewer deals than the others.
 * @property {boolean} [hasSolver]
 */

/** Where no game is named, this one is meant. */
export const USUAL_GAME = "klondike";

/** @type {Record<GameName, Game>} */
export const GAMES = {
  klondike: {
    title: "Klondike",
    options: ["draw", "winnable", "scoring", "passes", "take_back", "timed"],
    variant: ({ draw }) => `draw ${draw}`,
    hasSolver: true,
  },
  spider: {
    title: "Spider",
    options: ["suits"],
    variant: ({ suits }) => (suits === 1 ? "1 suit" : `${suits} suits`),
    feat: () => "completed all eight suits",
  },
  freecell: { title: "FreeCell", options: [], lastDeal: 2 ** 31 - 1 },
  pyramid: {
    title: "Pyramid",
    options: ["strict"],
    variant: ({ strict }) => (strict ? "strict" : ""),
    feat: ({ strict }) => (strict ? "removed all 52 cards" : "cleared the pyramid"),
  },
  canfield: { title: "Canfield", options: [] },
};

export const GAME_NAMES = /** @type {GameName[]} */ (Object.keys(GAMES));
export const OTHER_GAMES = GAME_NAMES.filter((name) => name !== USUAL_GAME);

/** @param {Options} rules */
export const gameOf = ({ game = USUAL_GAME }) => GAMES[game];

/**
 * Such as `Spider, 2 suits`.
 * @param {Options} rules
 */
export const fullName = (rules) =>
  [gameOf(rules).title, gameOf(rules).variant?.(rules)].filter(Boolean).join(", ");

/**
 * The usual game goes without saying: `Draw 3`.
 * @param {Rules} rules
 */
export const shortName = (rules) => (rules.game === USUAL_GAME ? `Draw ${rules.draw}` : fullName(rules));

/** @param {Rules} rules */
export const featOf = (rules) => gameOf(rules).feat?.(rules) ?? "played all 52 cards";
