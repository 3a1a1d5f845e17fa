/** A room, for a player or a spectator: the board, and the parts around it. */

/** @import { Event, Snapshot } from "../protocol.js" */
/** @import { Entry } from "../net/visit.js" */
/** @import { Screen } from "../ui/router.js" */
import { announcer } from "../board/announce.js";
import { Board } from "../board/board.js";
import { followInput } from "../board/input.js";
import { Visit } from "../net/visit.js";
import { shownRoom } from "../table/state.js";
import { closeDialogs } from "../ui/dialog.js";
import { el } from "../ui/element.js";
import { identity } from "../ui/identity.js";
import { SOCKET_URL, settleAt, show } from "../ui/router.js";
import { dealer, soloCommands } from "./commands.js";
import { controls } from "./controls.js";
import { hints } from "./hints.js";
import { claimOffer, linkBanner, stallWarning, toast } from "./notices.js";
import { problemScreen } from "./problem.js";
import { result } from "./result.js";
import { scoreboard } from "./scoreboard.js";
import { seal } from "./seal.js";
import { solver } from "./solver.js";
import { tips } from "./tips.js";
import { countdown, waitingRoom } from "./waiting.js";

/**
 * @typedef {object} Part Built once and updated in place, so that focus and typing survive others' moves.
 * @property {HTMLElement} element
 * @property {(room: Snapshot) => void} update Called at each change, and as time passes.
 * @property {(event: Event, before: Snapshot) => void} [happened]
 */

const TICK_MS = 200;

/**
 * @param {Entry} entry
 * @param {boolean} agreed The player has asked for this game already, and need not say that they are ready.
 * @returns {Screen}
 */
export function roomScreen(entry, agreed = false) {
  const leaving = new AbortController();
  const [message, voice] = [toast(), announcer()];
  const visit = new Visit(SOCKET_URL, identity, entry, {
    changed: redraw,
    happened,
    refused: say,
    shutOut: (why) => show(problemScreen(why)),
  });

  const board = new Board();
  const stopFollowing = followInput(board, { play: (play) => visit.play(play), say });

  const banner = linkBanner(visit);
  const ending = result(visit, { settled: () => board.settled(), follow });
  const deals = dealer(visit);
  const corner = { board, announce: voice.say };
  const advisers = [hints(visit, corner, deals.redeal), solver(visit, corner, deals.redeal, leaving.signal)];
  const advice = advisers.map(({ command }) => command);
  const solo = soloCommands(visit, deals.redeal, advice);
  const bars = [scoreboard(visit, voice.say), controls(visit, solo, ending, leaving.signal)];
  const overlays = [seal(), waitingRoom(visit), countdown(visit), ending];
  const warnings = [tips(), ...advisers, stallWarning(visit, voice.say), claimOffer(visit, voice.say)];
  /** @type {Part[]} */
  const parts = [...bars, ...overlays, ...warnings];

  const felt = el("div", { class: "felt" }, board.element, ...elementsOf(overlays));
  const table = el("div", { class: "table", hidden: "" }, bars[0].element, felt, bars[1].element);
  const notices = el("div", { class: "notices" }, ...elementsOf(warnings), banner.element, message.element);
  const heading = el("h1", { class: "unseen" }, "At the table");
  const element = el("main", { class: "room" }, heading, table, notices, voice.element);

  /** @param {string} words */
  function say(words) {
    message.say(words);
    voice.say(words);
  }

  /**
   * @param {Event} event
   * @param {Snapshot} before
   */
  function happened(event, before) {
    voice.event(before, event);
    for (const part of parts) part.happened?.(event, before);
    if (event.next_room) follow(event.next_room);
  }

  /** @param {string} room The rematch. */
  function follow(room) {
    const seated = visit.table?.room.seat != null;
    show(roomScreen({ type: "join", room, role: seated ? "player" : "spectator" }, seated));
  }

  function updateParts() {
    banner.update();
    if (!visit.table) return;
    deals.update(visit.table.room);
    for (const part of parts) part.update(visit.table.room);
  }

  /** @param {Snapshot} room */
  function enterPhase({ phase, seat }) {
    table.dataset.phase = phase;
    closeDialogs();
    if (phase === "playing" && seat !== null) board.element.focus({ preventScroll: true });
    if (phase === "waiting" && agreed) visit.play({ type: "ready" });
  }

  function redraw() {
    if (!element.isConnected) return;
    if (!visit.table) return updateParts();
    const { room, pending } = visit.table;
    settleAt(`r/${room.room}`);
    element.dataset.mode = room.mode;
    table.hidden = false;
    table.inert = visit.link === "replaced";
    table.setAttribute("aria-busy", String(pending.length > 0));
    updateParts();
    board.draw(shownRoom(visit.table));
    if (table.dataset.phase !== room.phase) enterPhase(room);
  }

  const ticking = setInterval(updateParts, TICK_MS);
  return {
    element,
    leave() {
      clearInterval(ticking);
      leaving.abort();
      stopFollowing();
      visit.leave();
    },
  };
}

/** @param {Part[]} parts */
const elementsOf = (parts) => parts.map((part) => part.element);
