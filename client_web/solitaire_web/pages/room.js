/** A room, for a player or a spectator: the board, and the parts around it. */

import { identity } from "../app/identity.js";
import { redirect, replaceAddress, SOCKET_URL, show } from "../app/router.js";
/** @import { Event, Snapshot } from "../protocol.js" */
/** @import { RoomRequest, Play } from "../net/room-client.js" */
/** @import { Screen } from "../app/router.js" */
import { announcer } from "../board/announce.js";
import { Board } from "../board/board.js";
import { followInput } from "../board/input.js";
import { RoomClient } from "../net/room-client.js";
import { shownRoom } from "../net/room-state.js";
import { hints } from "../room/advice/hints.js";
import { solver } from "../room/advice/solver.js";
import { commandBar } from "../room/hud/command-bar.js";
import { redealer, soloCommands } from "../room/hud/commands.js";
import {
  claimOffer,
  connectionBanner,
  hasResigned,
  resignations,
  stallWarning,
  stuckNews,
  toast,
} from "../room/hud/notices.js";
import { scoreboard } from "../room/hud/scoreboard.js";
import { seedHash } from "../room/hud/seed-hash.js";
import { tips } from "../room/hud/tips.js";
import { isOwnTurn, mustWait, NOT_YOUR_TURN, turnNotices } from "../room/hud/turns.js";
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
 * @typedef {object} RoomOptions
 * @property {boolean} [agreed] The player has asked for this game already, and need not say that they are ready.
 * @property {{address: string, notice: (client: RoomClient) => Part}} [autoAdvance] Takes a spectator from room to room.
 */

/**
 * @param {RoomRequest} request
 * @param {RoomOptions} options
 * @returns {Screen}
 */
export function roomScreen(request, { agreed = false, autoAdvance } = {}) {
  const leaving = new AbortController();
  const [message, spoken] = [toast(), announcer()];
  const client = new RoomClient(SOCKET_URL, identity, request, {
    changed: redraw,
    happened,
    refused: say,
    failed: (why) => show(problemScreen(why)),
  });

  const board = new Board();
  const stopFollowing = followInput(board, { play: playCards, say });

  const banner = connectionBanner(client);
  const ending = result(client, { settled: () => board.settled(), follow });
  const deals = redealer(client);
  const context = { board, announce: spoken.say };
  const advisers = [
    hints(client, context, deals.redeal),
    solver(client, context, deals.redeal, leaving.signal),
  ];
  const advice = advisers.map(({ command }) => command);
  const solo = soloCommands(client, deals.redeal, advice);
  const bars = [scoreboard(client, spoken.say), commandBar(client, solo, ending, leaving.signal)];
  const overlays = [seedHash(), waitingRoom(client), countdown(client), ending];
  const warnings = [
    tips(),
    ...advisers,
    stallWarning(client, spoken.say),
    claimOffer(client, spoken.say),
    turnNotices(client, { say, retract: message.retract, announce: spoken.say }),
    resignations(say, spoken.say),
    ...(autoAdvance ? [autoAdvance.notice(client)] : []),
  ];
  /** @type {Part[]} */
  const parts = [...bars, ...overlays, ...warnings];

  const felt = el("div", { class: "felt" }, board.element, ...elementsOf(overlays));
  const table = el("div", { class: "table", hidden: "" }, bars[0].element, felt, bars[1].element);
  const notices = el("div", { class: "notices" }, ...elementsOf(warnings), banner.element, message.element);
  const heading = el("h1", { class: "visually-hidden" }, "At the table");
  const element = el("main", { class: "room" }, heading, table, notices, spoken.element);

  /** @param {string} words */
  function say(words) {
    message.say(words);
    spoken.say(words);
  }

  /** @param {Play} play */
  function playCards(play) {
    if (mustWait(client)) say(NOT_YOUR_TURN);
    else client.play(play);
  }

  /**
   * @param {Event} event
   * @param {Snapshot} before
   */
  function happened(event, before) {
    spoken.event(before, event);
    const news = stuckNews(event, before);
    if (news) say(news);
    else if (event.result) message.say("");
    for (const part of parts) part.happened?.(event, before);
    // A soloist may deal for ever, so a spectator who moves on by themselves does not follow.
    if (event.next_room && !(autoAdvance && before.mode === "solo")) follow(event.next_room);
  }

  /** @param {string} room The rematch, or a soloist's next deal. */
  function follow(room) {
    const seated = client.room?.seat != null;
    show(
      roomScreen(
        { type: "join", room, role: seated ? "player" : "spectator" },
        { agreed: seated, autoAdvance },
      ),
    );
  }

  function updateParts() {
    banner.update();
    if (!client.room) return;
    deals.update(client.room);
    for (const part of parts) part.update(client.room);
  }

  /** @param {Snapshot} room */
  function enterPhase(room) {
    const { phase, seat } = room;
    table.dataset.phase = phase;
    closeDialogs();
    if (phase === "playing" && seat !== null) board.element.focus({ preventScroll: true });
    const autoReady = agreed || room.rated || facesOnlyBots(room);
    if (phase === "waiting" && seat !== null && autoReady) client.play({ type: "ready" });
  }

  /** @param {Snapshot} room A quick match that was called off. */
  function queueAgain({ rules }) {
    client.leave();
    redirect(`quick?draw=${rules.draw}&again`);
  }

  function redraw() {
    if (!element.isConnected) return;
    if (!client.state) return updateParts();
    const { room, pending } = client.state;
    if (room.result?.reason === "called_off" && room.seat !== null) return queueAgain(room);
    replaceAddress(autoAdvance?.address ?? `r/${room.room}`);
    element.dataset.mode = room.mode;
    element.dataset.game = room.rules.game;
    table.classList.toggle("own-turn", isOwnTurn(client));
    table.classList.toggle(
      "sitting-out",
      mustWait(client) || (room.phase === "playing" && hasResigned(room)),
    );
    table.hidden = false;
    table.inert = client.status === "replaced";
    table.setAttribute("aria-busy", String(pending.length > 0));
    updateParts();
    board.draw(shownRoom(client.state));
    if (table.dataset.phase !== room.phase) enterPhase(room);
  }

  const ticking = setInterval(updateParts, TICK_MS);
  return {
    element,
    leave() {
      clearInterval(ticking);
      leaving.abort();
      stopFollowing();
      client.leave();
    },
  };
}

/** @param {Part[]} parts */
const elementsOf = (parts) => parts.map((part) => part.element);
