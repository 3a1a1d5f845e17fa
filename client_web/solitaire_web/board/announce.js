/** The live region. It tells the player's own moves, and of other people's only what reaches a foundation. */

import { afterEvent } from "../net/room-state.js";
/** @import { Event, Result, Snapshot, Transfer } from "../protocol.js" */
import { makesPairs } from "../rules/builds.js";
import { KING, nameOf, suitName } from "../rules/cards.js";
import { isCovered } from "../rules/piles.js";
import { el } from "../ui/element.js";
import { describePile, pileName } from "./describe.js";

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
    if (gathered.length) say(`${gathered.join(" ")} ${standing}`);
    gathered = [];
  }

  /**
   * @param {Snapshot} before
   * @param {Event} event
   */
  function event(before, event) {
    const { room } = afterEvent({ room: before, pending: [] }, event);
    standing = scores(room);
    if (room.result && !before.result) {
      gathered = [];
      say(`${outcome(room, room.result)} ${standing}`);
    } else if (event.action === "deal") {
      say("The cards are dealt.");
    } else if (room.seat !== null && event.seat === room.seat) {
      say([...ownMove(room, event), standing === scores(before) ? "" : standing].join(" ").trim());
    } else {
      const plays = foundationPlays(room, event);
      if (plays.length && !gathered.length) setTimeout(tellGathered, GATHER_MS);
      gathered.push(...plays);
    }
  }

  return { element, event, say };
}

/**
 * @param {Snapshot} room
 * @param {Event} event
 */
function ownMove(room, { action, transfers }) {
  if (action === "undo") {
    const piles = new Set(transfers?.flatMap(({ from, to }) => [from, to]));
    return ["Undone.", ...[...piles].map((pile) => `${describePile(room, pile)}.`)];
  }
  const told = (transfers ?? []).map((transfer) => tell(room, transfer));
  return [...told.filter(Boolean), ...uncovered(room, transfers ?? [])];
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
    return card && freed ? `Uncovered ${nameOf(card)}.` : [];
  });
}

/**
 * @param {Snapshot} room
 * @param {Transfer} transfer
 */
function tell(room, { from, to, cards }) {
  const names = cards.filter((card) => card !== null).map(nameOf);
  const { kind } = room.pile_rules[to];
  if (kind === "stock") return `Turned the waste over. ${describePile(room, to)}.`;
  const source = room.pile_rules[from].kind;
  if (source === "stock" && kind === "column") return `Dealt ${names[0]} to ${pileName(room, to)}.`;
  if (source === "stock")
    return `Drew ${names.at(-1)}.${room.piles[from].length ? "" : ` ${describePile(room, from)}.`}`;
  if (from === to) return `Turned up ${names[0]}.`;
  const beneath = source === "waste" ? ` ${describePile(room, from)}.` : "";
  // A pair is told as it leaves, and a discard goes without saying.
  if (makesPairs(room.pile_rules[to])) return beneath.trim();
  if (kind === "foundation" && cards.length === KING)
    return `Completed a suit of ${suitName(cards[0] ?? "")}.`;
  if (kind === "foundation" && cards.length > 1) return `Paired ${names.join(" with ")}.${beneath}`;
  return `Moved ${names[0]} to ${pileName(room, to)}.${beneath}`;
}

/**
 * @param {Snapshot} room
 * @param {Event} event
 */
function foundationPlays(room, { seat, transfers }) {
  return (transfers ?? []).flatMap(({ to, cards: [card] }) =>
    card && room.pile_rules[to].kind === "foundation"
      ? [`${room.seats[seat ?? 0]?.name} played ${nameOf(card)}.`]
      : [],
  );
}

/** @param {Snapshot} room */
function scores({ mode, rules, seats, scores }) {
  if (mode === "solo") return rules.scoring === "none" ? "" : `Score ${scores[0]}.`;
  return `${seats.map((seat, index) => `${seat?.name} ${scores[index]}`).join(", ")}.`;
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
function outcome({ seat, seats }, { winners }) {
  if (winners.length > 1) return "Game over: a tie.";
  if (!winners.length) return "Game over.";
  return `Game over: ${winners[0] === seat ? "you" : seats[winners[0]]?.name} won.`;
}
