/** The rules that the player last chose. They go by the same names in storage and in a link's query. */

/** @import { Options, Rules } from "../protocol.js" */
/** @import { Entry } from "../net/visit.js" */
import { recall, remember } from "./storage.js";

/** Each option's label and its values' words. The first value is the default. */
export const OPTIONS = {
  draw: { label: "Draw", values: { 1: "One card", 3: "Three cards" } },
  winnable: { label: "Deals", values: { no: "Any", yes: "Winnable only" } },
  scoring: { label: "Scoring", values: { standard: "Standard", vegas: "Vegas", none: "None" } },
  passes: { label: "Passes", values: { usual: "Usual", unlimited: "Any", three: "Three", one: "One" } },
  take_back: { label: "Cards back from foundations", values: { yes: "Allowed", no: "Never" } },
  timed: { label: "Time counts in the score", values: { no: "No", yes: "Yes" } },
};

/** @typedef {keyof typeof OPTIONS} OptionName */

export const OPTION_NAMES = /** @type {OptionName[]} */ (Object.keys(OPTIONS));

/** @type {Record<string, Options["passes"]>} `usual` is left to the server: unlimited, except under Vegas. */
const PASSES = { unlimited: null, three: 3, one: 1 };

const YES_OR_NO = { true: "yes", false: "no", 1: "yes", 0: "no" };

/** @type {Partial<Record<OptionName, Record<string, string>>>} */
const SYNONYMS = {
  passes: { 1: "one", 3: "three" },
  winnable: YES_OR_NO,
  take_back: YES_OR_NO,
  timed: YES_OR_NO,
};

/** @param {OptionName} name */
const valuesOf = (name) => Object.keys(OPTIONS[name].values);

/** @param {OptionName} name */
export const chosen = (name) =>
  valuesOf(name).find((value) => value === recall(`rules.${name}`)) ?? valuesOf(name)[0];

/**
 * @param {OptionName} name
 * @param {string} value
 */
export const choose = (name, value) => remember(`rules.${name}`, value);

/**
 * @param {URLSearchParams} query
 * @param {OptionName} name
 */
function readOption(query, name) {
  const typed = query.get(name)?.trim().toLowerCase() || chosen(name);
  const value = SYNONYMS[name]?.[typed] ?? typed;
  if (valuesOf(name).includes(value)) return value;
  throw new RangeError(`In a link, “${name}” can be ${valuesOf(name).join(" or ")}, not “${typed}”.`);
}

/**
 * A new solo game. A deal that is asked for by number is dealt whether or not it can be won.
 * @param {number | null} deal
 * @returns {Entry}
 */
export function soloGame(deal, query = new URLSearchParams()) {
  const winnable = readOption(query, "winnable") === "yes" && !deal;
  return { type: "create", mode: "solo", rules: soloRules(query), deal, winnable };
}

/**
 * The remembered rules, but for what a link says.
 * @param {URLSearchParams} query
 * @returns {Options}
 * @throws {RangeError} With words for the player, if the link asks for something unknown.
 */
export function soloRules(query = new URLSearchParams()) {
  const read = (/** @type {OptionName} */ name) => readOption(query, name);
  const scoring = /** @type {Rules["scoring"]} */ (read("scoring"));
  return {
    draw: read("draw") === "3" ? 3 : 1,
    scoring,
    passes: PASSES[read("passes")],
    take_back: read("take_back") === "yes",
    timed: scoring === "standard" && read("timed") === "yes",
  };
}

/**
 * Names every rule, so that whoever follows the link plays the same game whatever their own options.
 * @param {number} deal
 * @param {Rules} rules
 */
export function dealPath(deal, { draw, scoring, passes, take_back, timed }) {
  const all = { deal, draw, scoring, passes: passes ?? "unlimited", take_back, timed };
  return `solo?${new URLSearchParams(Object.entries(all).map(([name, value]) => [name, String(value)]))}`;
}
