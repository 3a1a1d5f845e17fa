/** Every word that a player sees or hears comes from the catalogue, through here. See docs/text.md. */

/** @import { Phrase } from "../protocol.js" */
import { rankOf, suitOf } from "../rules/cards.js";
import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { LOCALE, VARIANT } from "./language.js";

/** @typedef {Phrase["params"]} Params */

/** Marks where an element goes in a sentence. No catalogue holds this character. */
const SLOT = "\0";

/** The blocks of the scripts that are written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const bundle = new FluentBundle(VARIANT, {
  useIsolating: false,
  functions: { CARD: ([card], options) => cardName(String(card), /** @type {Params} */ (options)) },
});

/** Nothing can be worded before this has finished, so no module calls `t` while it loads. */
export const loadCatalogue = () => loadFile(`${LOCALE}.ftl`);

/** The server joins all the other files of the language's folder into that one. This is long, and few pages need it. */
export const loadLessonText = () => loadFile(`${LOCALE}/learn.ftl`);

/** @param {string} name */
async function loadFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  bundle.addResource(new FluentResource(await response.text()));
}

/**
 * @param {string} key Always written out at the call, so that a test can find it.
 * @param {Params} params
 */
export function t(key, params = {}) {
  const { text, errors } = format({ key, params });
  if (errors.length) console.error(key, ...errors);
  return text;
}

/**
 * Keeps a name that may run against the page's direction from reordering the words around it.
 * A sentence does this for its `$name`.
 * @param {string} name
 */
export const isolated = (name) =>
  document.dir === "rtl" || RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/**
 * A sentence with elements in it, such as a name in a `bdi`.
 * @param {string} key
 * @param {Record<string, Node>} elements
 */
export function rich(key, elements) {
  const slots = Object.fromEntries(Object.keys(elements).map((name) => [name, SLOT + name + SLOT]));
  return t(key, slots)
    .split(SLOT)
    .map((piece, index) => (index % 2 ? elements[piece] : piece));
}

/**
 * What logic gives in place of a sentence, as the server does.
 * @param {string} key
 * @param {Params} params
 * @returns {Phrase}
 */
export const phrase = (key, params = {}) => ({ key, params });

/**
 * @param {Phrase} phrase
 * @param {string} [english] Stands in if the catalogue cannot word the phrase, as when the server is newer.
 */
export function wording({ key, params }, english) {
  if (english === undefined) return t(key, params);
  const { text, errors } = format({ key, params });
  return errors.length ? english : text;
}

/**
 * @param {string} card
 * @param {Params} inflection
 * @returns {string}
 */
export const cardName = (card, inflection = {}) =>
  t("card-name", { ...inflection, rank: rankOf(card), suit: suitOf(card) });

/** @param {Phrase} phrase */
function format({ key, params }) {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) return { text: key, errors: [new Error("The catalogue has no such key.")] };
  /** @type {Error[]} */
  const errors = [];
  const safe = typeof params?.name === "string" ? { ...params, name: isolated(params.name) } : params;
  return { text: bundle.formatPattern(pattern, { form: "plain", ...safe }, errors), errors };
}
