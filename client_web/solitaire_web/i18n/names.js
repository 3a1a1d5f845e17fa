/**
 * The names that the server gives, such as "Hard bot 2" and "Swift Otter". They are English on the wire, and are
 * translated as a message arrives, so that no screen has to.
 */

/** @import { Message, Phrase } from "../protocol.js" */
import { ANIMALS, QUALITIES } from "./guest-words.js";
import { LOCALE } from "./language.js";
import { t, wording } from "./text.js";

const BOT = /^(Easy|Medium|Hard) bot(?: (\d+))?$/;
const GUESTS = new Map(
  QUALITIES.split(" ").flatMap((quality) =>
    ANIMALS.split(" ").map((animal) => [`${quality} ${animal}`, { quality, animal }]),
  ),
);

/** The fields, and the parameters of phrases, that hold a player's name or a list of them. */
const NAME_FIELDS = new Set(["name", "rivals", "asking", "first", "second"]);
/** Their `name` is the player's own, which the browser stores, and may send back. */
const WITH_OWN_NAME = new Set(["welcome", "renamed", "statistics"]);

/** @type {WeakMap<object, object>} */
const originals = new WeakMap();

/** A name that a player has chosen stays as it is. @param {string} name */
export function translatedName(name) {
  const [guest, bot] = [GUESTS.get(name), BOT.exec(name)];
  if (guest) return t("guest-name", guest);
  if (!bot) return name === "Anonymous" ? t("anonymous-name") : name;
  const [level, number] = [bot[1].toLowerCase(), Number(bot[2])];
  return number ? t("bot-name-numbered", { level, number }) : t("bot-name", { level });
}

/** The server's own form of a guest's name. Any other stays as it is. @param {string} name */
export const untranslatedName = (name) =>
  [...GUESTS.keys()].find((english) => translatedName(english) === name) ?? name;

/**
 * @param {Message} message
 * @returns {Message}
 */
export function withTranslatedNames(message) {
  if (LOCALE === "en") return message;
  const copy = translated(message);
  return WITH_OWN_NAME.has(message.type) && "name" in message ? { ...copy, name: message.name } : copy;
}

/**
 * Any part of a message, as the server sent it.
 * @template Part
 * @param {Part} part
 */
export const asSent = (part) => /** @type {Part} */ (originals.get(Object(part)) ?? part);

/**
 * @param {any} value
 * @param {string} field That holds it.
 * @returns {any}
 */
function translated(value, field = "") {
  if (typeof value === "string") return NAME_FIELDS.has(field) ? translatedName(value) : value;
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => translated(item, field));
  const copy = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, translated(item, key)]));
  if (value.club_id && value.name) copy.name = clubName(value.name, copy.name_text);
  else if (value.code && value.name) copy.name = tournamentName(value.name);
  originals.set(copy, value);
  return copy;
}

/** @type {(name: string, fromMembers?: Phrase | null) => string} */
const clubName = (name, fromMembers) => (fromMembers ? wording(fromMembers, name) : name);

/** @param {string} name */
const tournamentName = (name) => (name === "Tournament" ? t("anonymous-tournament") : name);
