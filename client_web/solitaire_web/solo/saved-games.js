/** The solo games that this browser keeps, each under a key of its own, so that two tabs can write at once. */

/** @import { RoomRequest } from "../net/room-client.js" */
/** @import { Game } from "./game.js" */
/** @import { Waiting } from "./outbox.js" */

/**
 * @typedef {object} SavedGame
 * @property {typeof FORMAT} format
 * @property {string} id
 * @property {string | null} holder The client that has it open. Any other that has must give way.
 * @property {number} changedAt
 * @property {RoomRequest} request Makes its room, or joins it once there is one.
 * @property {Game} game With its clock stopped.
 * @property {Waiting[]} waiting
 */

export const FORMAT = 1;

const PREFIX = "solitaire.game.";

/** Of those that the server has whole. One with a command waiting is never dropped. */
const MOST_KEPT = 12;

const changes = new EventTarget();

/** @type {Map<string, SavedGame>} What storage has refused lasts as long as the page. */
const unstored = new Map();

/** @param {string} id */
const announce = (id) => changes.dispatchEvent(new CustomEvent("change", { detail: id }));

addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && announce(key.slice(PREFIX.length)));

/**
 * @param {(id: string) => void} changed Told of each game that is written or dropped, by any tab.
 * @param {AbortSignal} [signal]
 */
export function watchSavedGames(changed, signal) {
  changes.addEventListener("change", (event) => event instanceof CustomEvent && changed(event.detail), {
    signal,
  });
}

/**
 * @template Result
 * @param {(storage: Storage) => Result} use
 * @returns {Result | undefined} Undefined if storage is blocked or full, or holds something damaged.
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * One that a newer page has stored is left alone, and so is one that is damaged.
 * @param {string} id
 * @returns {SavedGame | undefined}
 */
export function savedGame(id) {
  const saved = unstored.get(id) ?? withStorage((storage) => JSON.parse(storage.getItem(PREFIX + id) ?? ""));
  const isWhole =
    saved?.id === id && saved.request && saved.game?.room?.piles && Array.isArray(saved.waiting);
  return isWhole && saved.format === FORMAT ? saved : undefined;
}

/** The latest first. */
export function savedGames() {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return [...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]
    .flatMap((id) => savedGame(id) ?? [])
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** @param {string} code */
export const savedGameIn = (code) => savedGames().find(({ game }) => code && game.room.room === code);

/** The game that a `join` names, by its code or its link. @param {RoomRequest} request */
export const savedGameFor = (request) =>
  request.type === "join"
    ? savedGameIn(request.room.slice(request.room.lastIndexOf("/") + 1).toUpperCase())
    : undefined;

/** The address of a game that has no room yet. @param {string | undefined} id */
export const savedGamePath = (id) => `solo?saved=${id}`;

/** Whether the game will be lost with this page. @param {string} id */
export const isUnstored = (id) => unstored.has(id);

/** @param {SavedGame} saved */
export function saveGame(saved) {
  const key = PREFIX + saved.id;
  const store = () => withStorage((storage) => storage.setItem(key, JSON.stringify(saved)) ?? true);
  /** Copies of games that the server has make room for moves that it has not. */
  function storeInPlaceOfOthers() {
    pruneSavedGames(({ id }) => id !== saved.id && !unstored.has(id));
    return store();
  }
  if (store() || (saved.waiting.length && storeInPlaceOfOthers())) {
    unstored.delete(saved.id);
  } else {
    unstored.set(saved.id, saved);
    // An older copy would be sent as another game.
    withStorage((storage) => storage.removeItem(key));
  }
  announce(saved.id);
}

/** @param {string} id */
export function dropSavedGame(id) {
  unstored.delete(id);
  withStorage((storage) => storage.removeItem(PREFIX + id));
  announce(id);
}

/** @param {(saved: SavedGame, index: number) => boolean} isUnwanted Asked of those with nothing to send. */
export function pruneSavedGames(isUnwanted = (_, index) => index >= MOST_KEPT) {
  const settled = savedGames().filter(({ waiting }) => !waiting.length);
  for (const { id } of settled.filter(isUnwanted)) dropSavedGame(id);
}
