/** The rules that the player last chose. They go by the same names in storage and in a link's query. */

/** @import { Options, Rules } from "../protocol.js" */
/** @import { RoomRequest } from "../net/room-client.js" */
import { anyOf } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { GAMES, gameOf, SOLO_GAMES, USUAL_GAME } from "../rules/games.js";
import { choice } from "../ui/fields.js";
import { BadLink } from "./links.js";
import { recall, remember } from "./storage.js";

/** Each option's label and its values' words. The first value is the default. */
export const OPTIONS = {
  draw: () => ({ label: t("option-draw"), values: { 1: t("option-draw-1"), 3: t("option-draw-3") } }),
  winnable: () => ({
    label: t("option-winnable"),
    values: { no: t("option-winnable-no"), yes: t("option-winnable-yes") },
  }),
  scoring: () => ({
    label: t("option-scoring"),
    values: {
      standard: t("option-scoring-standard"),
      vegas: t("option-scoring-vegas"),
      none: t("option-scoring-none"),
    },
  }),
  passes: () => ({
    label: t("option-passes"),
    values: {
      usual: t("option-passes-usual"),
      unlimited: t("option-passes-unlimited"),
      three: t("option-passes-3"),
      one: t("option-passes-1"),
    },
  }),
  take_back: () => ({
    label: t("option-take-back"),
    values: { yes: t("option-take-back-yes"), no: t("option-take-back-no") },
  }),
  timed: () => ({
    label: t("option-timed"),
    values: { no: t("option-timed-no"), yes: t("option-timed-yes") },
  }),
  suits: () => ({
    label: t("option-suits"),
    values: { 1: t("option-suits-1"), 2: t("option-suits-2"), 4: t("option-suits-4") },
  }),
  strict: () => ({
    label: t("option-strict"),
    values: { no: t("option-strict-no"), yes: t("option-strict-yes") },
  }),
};

/** @typedef {keyof typeof OPTIONS} OptionName */

/** The options of the usual game. */
export const OPTION_NAMES = GAMES[USUAL_GAME].options;

/** @type {Record<string, Options["passes"]>} `usual` is left to the server: unlimited, except under Vegas. */
const PASSES = { unlimited: null, three: 3, one: 1 };

const YES_OR_NO = { true: "yes", false: "no", 1: "yes", 0: "no" };

/** @type {Partial<Record<OptionName, Record<string, string>>>} */
const SYNONYMS = {
  passes: { 1: "one", 3: "three" },
  winnable: YES_OR_NO,
  take_back: YES_OR_NO,
  timed: YES_OR_NO,
  strict: YES_OR_NO,
};

/** @param {OptionName} name */
const valuesOf = (name) => Object.keys(OPTIONS[name]().values);

/** @param {OptionName} name */
export const chosen = (name) =>
  valuesOf(name).find((value) => value === recall(`rules.${name}`)) ?? valuesOf(name)[0];

/**
 * @param {OptionName} name
 * @param {string} value
 */
export const choose = (name, value) => remember(`rules.${name}`, value);

/**
 * A row of an option's values, which remembers the one that is chosen.
 * @param {OptionName} name
 * @param {() => void} [changed]
 */
export function optionChoice(name, changed) {
  const { label, values } = OPTIONS[name]();
  return choice(label, values, chosen(name), (value) => {
    choose(name, value);
    changed?.();
  });
}

/**
 * @param {URLSearchParams} query
 * @param {OptionName} name
 */
function readOption(query, name) {
  const typed = query.get(name)?.trim().toLowerCase() || chosen(name);
  const value = SYNONYMS[name]?.[typed] ?? typed;
  if (valuesOf(name).includes(value)) return value;
  throw badValue(name, valuesOf(name), typed);
}

/**
 * The draw that a link asks for, or else the remembered one.
 * @param {URLSearchParams} query
 * @returns {1 | 3}
 * @throws {BadLink}
 */
export const readDraw = (query) => (readOption(query, "draw") === "3" ? 3 : 1);

/** @type {(option: string, allowed: string[], typed: string) => BadLink} */
const badValue = (option, allowed, typed) =>
  new BadLink(t("problem-link-value", { option, allowed: anyOf(allowed), typed }));

/**
 * @param {URLSearchParams} query
 * @throws {BadLink} If there is no such game, or the link gives it an option of another's.
 */
export function readGame(query) {
  const typed = query.get("game")?.trim().toLowerCase() || USUAL_GAME;
  const game = SOLO_GAMES.find((name) => name === typed);
  if (!game) throw badValue("game", SOLO_GAMES, typed);
  const { options } = GAMES[game];
  const foreign = Object.keys(OPTIONS).find(
    (name) => query.has(name) && !options.some((own) => own === name),
  );
  if (foreign) throw new BadLink(t("problem-link-option", { game, option: foreign }));
  return game;
}

/**
 * A new solo game. A deal that is asked for by number is dealt whether or not it can be won.
 * @param {number | null} deal
 * @returns {RoomRequest}
 * @throws {BadLink} If the game has no such deal, or the link asks for something unknown.
 */
export function soloGame(deal, query = new URLSearchParams()) {
  const rules = soloRules(query);
  const { lastDeal = Infinity, options } = gameOf(rules);
  if (deal && deal > lastDeal) {
    throw new BadLink(t("refusal-option-last-deal", { game: readGame(query), last: lastDeal }));
  }
  const winnable = options.includes("winnable") && readOption(query, "winnable") === "yes" && !deal;
  return { type: "create", mode: "solo", rules, deal, winnable };
}

/**
 * The remembered rules, but for what a link says. What the game offers no choice in is left to the server.
 * @param {URLSearchParams} query
 * @returns {Options}
 * @throws {BadLink} If the link asks for something unknown.
 */
export function soloRules(query = new URLSearchParams()) {
  const game = readGame(query);
  const read = (/** @type {OptionName} */ name) => readOption(query, name);
  const all = {
    draw: Number(read("draw")),
    scoring: read("scoring"),
    passes: PASSES[read("passes")],
    take_back: read("take_back") === "yes",
    timed: read("scoring") === "standard" && read("timed") === "yes",
    suits: Number(read("suits")),
    strict: read("strict") === "yes",
  };
  return { game, ...Object.fromEntries(offeredIn(game, all)) };
}

/**
 * Names every rule, so that whoever follows the link plays the same game whatever their own options.
 * @param {number} deal
 * @param {Rules} rules
 */
export function dealPath(deal, rules) {
  const { game } = rules;
  const query = new URLSearchParams({ ...(game !== USUAL_GAME && { game }), deal: String(deal) });
  for (const [name, value] of offeredIn(game, rules)) query.set(name, String(value ?? "unlimited"));
  return `solo?${query}`;
}

/**
 * The names and values of those rules in which the game offers a choice.
 * @param {Rules["game"]} game
 * @param {Partial<Record<OptionName, unknown>>} rules
 * @returns {[string, unknown][]}
 */
const offeredIn = (game, rules) =>
  GAMES[game].options.filter((name) => name in rules).map((name) => [name, rules[name]]);
