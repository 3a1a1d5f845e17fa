/** A room, for a player or a spectator: the board, and the parts around it. */

import { identity } from "../app/identity.js";
import { redirect, SOCKET_URL, settleAt, show } from "../app/router.js";
/** @import { Event, Snapshot } from "../protocol.js" */
/** @import { Entry, Play } from "../net/room-client.js" */
/** @import { Screen } from "../app/router.js" */
import { announcer } from "../board/announce.js";
import { Board } from "../board/board.js";
import { followInput } from "../board/input.js";
import { Visit } from "../net/room-client.js";
import { shownRoom } from "../net/room-state.js";
import { hints } from "../room/advice/hints.js";
import { solver } from "../room/advice/solver.js";
import { controls } from "../room/hud/command-bar.js";
import { dealer, soloCommands } from "../room/hud/commands.js";
import {
  claimOffer,
  hasResigned,
  linkBanner,
  resignations,
  stallWarning,
  stuckNews,
  toast,
} from "../room/hud/notices.js";
import { scoreboard } from "../room/hud/scoreboard.js";
import { seal } from "../room/hud/seed-hash.js";
import { tips } from "../room/hud/tips.js";
import { isOwnTurn, mustWait, NOT_YOUR_TURN, turnCalls } from "../room/hud/turns.js";
import { result } from "../room/panels/result.js";
import { countdown, facesOnlyBots, waitingRoom } from "../room/panels/waiting-room.js";
import { closeDialogs } from "../ui/dialog.js";
import { el } from "../ui/element.js";
import { problemScreen } from "./problem.js";

/**
 * @typedef {object} Part Built once and updated in place, so that focus and typing survive others' moves.
 * @property {HTMLElement} element
 * @property {(room: Snapshot) => void} update Called at each change, and as time passes.
 * @property {(event: Event, before: Snapshot) => void} [happened]
 */

const TICK_MS = 200;

/**
 * @typedef {object} Arrival
 * @property {boolean} [agreed] The player has asked for this game already, and need not say that they are ready.
 * @property {{address: string, guide: (visit: Visit) => Part}} [tour] Takes a spectator from room to room.
 */

/**
 * @param {Entry} entry
 * @param {Arrival} arrival
 * @returns {Screen}
 */
export function roomScreen(entry, { agreed = false, tour } = {}) {
  const leaving = new AbortController();
  const [message, voice] = [toast(), announcer()];
  const visit = new Visit(SOCKET_URL, identity, entry, {
    changed: redraw,
    happened,
    refused: say,
    shutOut: (why) => show(problemScreen(why)),
  });

  const board = new Board();
  const stopFollowing = followInput(board, { play: playCards, say });

  const banner = linkBanner(visit);
  const ending = result(visit, { settled: () => board.settled(), follow });
  const deals = dealer(visit);
  const corner = { board, announce: voice.say };
  const advisers = [hints(visit, corner, deals.redeal), solver(visit, corner, deals.redeal, leaving.signal)];
  const advice = advisers.map(({ command }) => command);
  const solo = soloCommands(visit, deals.redeal, advice);
  const bars = [scoreboard(visit, voice.say), controls(visit, solo, ending, leaving.signal)];
  const overlays = [seal(), waitingRoom(visit), countdown(visit), ending];
  const warnings = [
    tips(),
    ...advisers,
    stallWarning(visit, voice.say),
    claimOffer(visit, voice.say),
    turnCalls(visit, { say, unsay: message.unsay, announce: voice.say }),
    resignations(say, voice.say),
    ...(tour ? [tour.guide(visit)] : []),
  ];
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

  /** @param {Play} play */
  function playCards(play) {
    if (mustWait(visit)) say(NOT_YOUR_TURN);
    else visit.play(play);
  }

  /**
   * @param {Event} event
   * @param {Snapshot} before
   */
  function happened(event, before) {
    voice.event(before, event);
    const news = stuckNews(event, before);
    if (news) say(news);
    else if (event.result) message.say("");
    for (const part of parts) part.happened?.(event, before);
    // A soloist may deal for ever, so a tour does not wait on them.
    if (event.next_room && !(tour && before.mode === "solo")) follow(event.next_room);
  }

  /** @param {string} room The rematch, or a soloist's next deal. */
  function follow(room) {
    const seated = visit.table?.room.seat != null;
    show(roomScreen({ type: "join", room, role: seated ? "player" : "spectator" }, { agreed: seated, tour }));
  }

  function updateParts() {
    banner.update();
    if (!visit.table) return;
    deals.update(visit.table.room);
    for (const part of parts) part.update(visit.table.room);
  }

  /** @param {Snapshot} room */
  function enterPhase(room) {
    const { phase, seat } = room;
    table.dataset.phase = phase;
    closeDialogs();
    if (phase === "playing" && seat !== null) board.element.focus({ preventScroll: true });
    const keen = agreed || room.rated || facesOnlyBots(room);
    if (phase === "waiting" && seat !== null && keen) visit.play({ type: "ready" });
  }

  /** @param {Snapshot} room A quick match that was called off. */
  function queueAgain({ rules }) {
    visit.leave();
    redirect(`quick?draw=${rules.draw}&again`);
  }

  function redraw() {
    if (!element.isConnected) return;
    if (!visit.table) return updateParts();
    const { room, pending } = visit.table;
    if (room.result?.reason === "called_off" && room.seat !== null) return queueAgain(room);
    settleAt(tour?.address ?? `r/${room.room}`);
    element.dataset.mode = room.mode;
    element.dataset.game = room.rules.game;
    table.classList.toggle("own-turn", isOwnTurn(visit));
    table.classList.toggle("sitting-out", mustWait(visit) || (room.phase === "playing" && hasResigned(room)));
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
