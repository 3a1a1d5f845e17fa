/** The live region. It tells the player's own moves, and of other people's only what reaches a foundation or nearly empties a reserve. */

/** @import { Event, Result, Snapshot, Transfer } from "../protocol.js" */
import { allNames, numeral, sentences } from "../i18n/format.js";
import { nameAt } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { afterEvent } from "../net/room-state.js";
import { makesPairs } from "../rules/builds.js";
import { KING, suitOf } from "../rules/cards.js";
import { isCovered, NEARLY_OUT } from "../rules/piles.js";
import { isCrowded } from "../rules/races.js";
import { el } from "../ui/element.js";
import { pileName, tellPile } from "./describe.js";

/** Others' plays are gathered for this long and told together, so that they do not drown one's own. */
const GATHER_MS = 1500;
const LINES_KEPT = 6;

export function announcer() {
  const element = el("div", { class: "announcer", role: "log", "aria-live": "polite" });
  /** @type {string[]} */
  let gathered = [];
  let standing = "";

  /** @param {string} text A line of its own each time, so that the same words are spoken again. */
  function say(text) {
    if (!text) return;
    element.append(el("p", {}, text));
    if (element.children.length > LINES_KEPT) element.children[0].remove();
  }

  function tellGathered() {
    if (gathered.length) say(sentences([...gathered, standing]));
    gathered = [];
  }

  /**
   * @param {Snapshot} before
   * @param {Event} event
   * @param {{tellScores: (room: Snapshot) => string, explain: (room: Snapshot, result: Result) => string}} mode
   */
  function event(before, event, { tellScores, explain }) {
    const { room } = afterEvent({ room: before, pending: [] }, event);
    standing = tellScores(room);
    if (room.result && !before.result) {
      gathered = [];
      say(sentences([outcome(room, room.result), explain(room, room.result), standing]));
    } else if (event.action === "deal") {
      say(t("announce-dealt"));
    } else if (room.phase === "playing" && room.seat !== null && event.seat === room.seat) {
      const move = ownMove(room, withoutShift(room, event));
      const scores = isCrowded(room)
        ? t("announce-score", { score: numeral(room.scores[room.seat]) })
        : standing;
      say(sentences([...move, standing !== tellScores(before) && scores]));
    } else {
      const plays = [...foundationPlays(room, event), ...nearlyOut(room, event)];
      if (plays.length && !gathered.length) setTimeout(tellGathered, GATHER_MS);
      gathered.push(...plays);
    }
  }

  return { element, event, say };
}

/**
 * A shift moves every seat's cards, and is not the doing of whoever set it off. It has a notice of its own.
 * @param {Snapshot} room
 * @param {Event} event
 * @returns {Event}
 */
function withoutShift(room, event) {
  if (!event.shifts) return event;
  return { ...event, transfers: event.transfers?.filter(({ to }) => room.pile_rules[to].kind !== "stock") };
}

/**
 * @param {Snapshot} room
 * @param {Event} event
 */
function ownMove(room, { action, transfers }) {
  if (action === "undo") {
    const piles = new Set(transfers?.flatMap(({ from, to }) => [from, to]));
    return [t("announce-undone"), ...[...piles].map((pile) => tellPile(room, pile))];
  }
  const told = (transfers ?? []).flatMap((transfer) => tell(room, transfer));
  return [...told, ...uncovered(room, transfers ?? [])];
}

/**
 * What has come free in a pyramid.
 * @param {Snapshot} room
 * @param {Transfer[]} transfers
 */
function uncovered(room, transfers) {
  return Object.entries(room.pile_rules).flatMap(([pile, { covered_by }]) => {
    const [card] = room.piles[pile];
    const freed = transfers.some(({ from }) => covered_by.includes(from)) && !isCovered(room, pile);
    return card && freed ? t("announce-uncovered", { card }) : [];
  });
}

/**
 * @param {Snapshot} room
 * @param {Transfer} transfer
 */
function tell(room, { from, to, cards }) {
  const faces = cards.filter((card) => card !== null);
  const [card, pile] = [faces[0], pileName(room, to)];
  const [source, target] = [room.pile_rules[from].kind, room.pile_rules[to].kind];
  if (target === "stock") return [t("announce-turned-over"), tellPile(room, to)];
  if (source === "stock" && target === "column") return [t("announce-dealt-to", { card, pile })];
  if (source === "stock") {
    return [
      t("announce-drew", { card: faces[faces.length - 1] }),
      !room.piles[from].length && tellPile(room, from),
    ];
  }
  if (from === to) return [t("announce-turned-up", { card })];
  const beneath = source === "waste" ? tellPile(room, from) : source === "reserve" && tellReserve(room, from);
  // A pair is told as it leaves, and a discard is not told at all.
  if (makesPairs(room.pile_rules[to])) return [beneath];
  if (target === "foundation" && cards.length === KING) return [t("announce-suit", { suit: suitOf(card) })];
  if (target === "foundation" && cards.length > 1)
    return [t("announce-paired", { card, other: faces[1] }), beneath];
  return [t("announce-moved", { card, pile }), beneath];
}

/** @type {(room: Snapshot, pile: string) => string} */
const tellReserve = (room, pile) =>
  t("pile-described-sentence", {
    pile: pileName(room, pile),
    contents: t("pile-cards", { count: room.piles[pile].length }),
  });

/**
 * @param {Snapshot} room
 * @param {Event} event
 */
function nearlyOut(room, { transfers }) {
  const from = transfers?.[0].from;
  const isFromReserve = from && room.seats.length > 1 && room.pile_rules[from].kind === "reserve";
  return isFromReserve && room.piles[from].length <= NEARLY_OUT ? [tellReserve(room, from)] : [];
}

/**
 * @param {Snapshot} room
 * @param {Event} event
 */
function foundationPlays(room, { seat, transfers }) {
  return (transfers ?? []).flatMap(({ to, cards: [card] }) =>
    card && room.pile_rules[to].kind === "foundation"
      ? [t("announce-rival-played", { name: nameAt(room, seat ?? 0), card })]
      : [],
  );
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
function outcome(room, { winners }) {
  if (winners.length > 1)
    return t("announce-tie", { names: allNames(winners.map((seat) => nameAt(room, seat))) });
  if (!winners.length) return t("announce-over");
  if (winners[0] === room.seat) return t("announce-you-won");
  return t("announce-won", { name: nameAt(room, winners[0]) });
}
