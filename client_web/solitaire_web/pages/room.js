/** A room, for a player or a spectator: the board, and the parts around it. */

import { reload } from "../app/history.js";
import { identity } from "../app/identity.js";
import { redirect, replaceAddress, SOCKET_URL, show } from "../app/router.js";
import { announcer } from "../board/announce.js";
import { Board } from "../board/board.js";
import { followInput } from "../board/input.js";
import { t } from "../i18n/text.js";
import { pathInstead } from "../net/ask.js";
import { RoomClient } from "../net/room-client.js";
import { buildRoom, shapeOf } from "../room/build.js";
import { connectionBanner, toast } from "../room/hud/notices.js";
import { canDraw, modeOf } from "../room/modes/index.js";
import { loadSharedParts, missingParts, sharedParts, soloParts } from "../room/modes/parts-loader.js";
import {
  facesOnlyBots,
  hasOfferedRematch,
  hasResigned,
  isOwnSeatIdle,
  isOwnTurn,
  isQuickMatch,
  isWatchingOwnSeat,
  mustWait,
  wasRemoved,
} from "../room/own-seat.js";
/** @import { Event, Snapshot } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Listener, Play, RoomRequest } from "../net/room-client.js" */
/** @import { SavedGame } from "../solo/saved-games.js" */
/** @import { Command } from "../room/hud/command-bar.js" */
/** @import { Part, RoomContext } from "../room/part.js" */
import { elementsOf } from "../room/part.js";
import { hasCode } from "../rules/blank-room.js";
import { savedGameFor, savedGamePath } from "../solo/saved-games.js";
import { closeDialogs } from "../ui/dialog.js";
import { el, focusOn, setAttributes } from "../ui/element.js";
import { problemScreen } from "./problem.js";

const TICK_MS = 200;

/**
 * @typedef {object} RoomOptions
 * @property {boolean} [agreed] The player has asked for this game already, and need not say that they are ready.
 * @property {Snapshot} [previous] The game whose rematch they agreed to.
 * @property {boolean} [sitIfIdle] A spectator takes their own seat back, unless it is in use elsewhere.
 * @property {boolean} [latest] If the room has led on to others, the last of them is wanted.
 * @property {SavedGame} [saved] The solo game that the request is for, as this browser keeps it.
 * @property {{address: string, notice: (client: RoomClient) => Part, commands: Command[]}} [autoAdvance] Takes a spectator from room to room.
 */

/**
 * @param {RoomRequest} request
 * @param {RoomOptions} options
 * @returns {Screen}
 */
export function roomScreen(
  request,
  { agreed = false, previous, sitIfIdle = false, latest = false, saved, autoAdvance } = {},
) {
  const [message, spoken] = [toast(), announcer()];
  const canPlayAhead = Boolean(soloParts);
  const client = clientFor(request, saved, {
    changed: redraw,
    happened,
    refused: say,
    failed(why, refusal) {
      const path = pathInstead(refusal);
      if (path) redirect(path);
      else show(problemScreen(why));
    },
  });
  const left = new AbortController();
  const banner = connectionBanner(client, request);
  /** @type {RoomContext | undefined} Once the first snapshot has told the mode. */
  let context;
  /** @type {Part[]} */
  let parts = [];
  /** @type {Part[]} Those that outlast a change of the game. */
  let lasting = [];
  /** @type {RoomContext["toClub"]} */
  let toClub;
  let isLoading = false;
  /** @type {ReturnType<typeof sharedParts.automaticReady> | undefined} */
  let ready;
  let shape = "";
  let corrections = 0;
  let takeDown = () => {};
  let wasSeated = agreed;

  const felt = el("div", { class: "felt" });
  const table = el("div", { class: "table", hidden: "" }, felt);
  const notices = el("div", { class: "notices" }, banner.element, message.element);
  const heading = el("h1", { class: "visually-hidden" }, t("room-title"));
  const element = el("main", { class: "room" }, heading, table, notices, spoken.element);

  /** @param {ReturnType<typeof missingParts>} loaders */
  async function awaitParts(loaders) {
    if (isLoading) return;
    isLoading = true;
    const outcomes = await Promise.all(loaders.map((load) => load()));
    isLoading = false;
    if (left.signal.aborted) return;
    if (outcomes.includes("outdated")) reload(true);
    else if (outcomes.includes("failed")) show(problemScreen(t("problem-not-fetched")));
    else redraw();
  }

  /** Builds what lasts in a game against others, however the host changes it. @param {Snapshot} room */
  function enter(room) {
    const { automaticReady, clubSlots, isAsAgreed, waitingRoom } = sharedParts;
    const wantsBots = request.type === "create" && facesOnlyBots(room);
    ready = automaticReady(client, room, wantsBots || (agreed && isAsAgreed(previous ?? room, room)));
    const club = clubSlots({ client, say, leaving: left.signal });
    const waiting = waitingRoom(client, ready.applies, club.waiting);
    lasting = [waiting, club.notices];
    toClub = club.result;
    felt.append(...elementsOf([waiting]));
    notices.prepend(...elementsOf([club.notices]));
  }

  /** Builds the board and its parts, in place of any that there were. @param {Snapshot} room */
  function setUp(room) {
    const focused = document.activeElement;
    takeDown();
    const [mode, board, leaving] = [modeOf(room), new Board(), new AbortController()];
    const stopFollowing = followInput(board, {
      play: playCards,
      say,
      wasBeaten: (play) => client.sendLate(play),
    });
    board.addEventListener("draw", () =>
      table.classList.toggle("rivals-above", board.element.matches(".rivals-above")),
    );
    /** @type {RoomContext} */
    const made = {
      client,
      mode,
      board,
      say,
      retract: message.retract,
      announce: spoken.say,
      follow,
      toClub,
      leaving: leaving.signal,
    };
    const built = buildRoom(made, room, autoAdvance?.commands);
    const extras = autoAdvance ? [autoAdvance.notice(client)] : [];
    const news = [...built.notices, ...elementsOf(extras)];
    parts = [...built.parts, ...lasting, ...extras];
    [shape, corrections] = [shapeOf(room), client.corrections];
    felt.before(built.scoreboard);
    felt.prepend(...built.felt);
    felt.after(...built.controls);
    notices.prepend(...news);
    element.dataset.mode = room.mode;
    element.dataset.game = room.rules.game;
    element.toggleAttribute("data-shared", mode.isShared);
    if (!focused?.isConnected) focusOn(heading);
    takeDown = () => {
      leaving.abort();
      stopFollowing();
      for (const each of [built.scoreboard, ...built.felt, ...built.controls, ...news]) each.remove();
    };
    return made;
  }

  /** @param {string} words */
  function say(words) {
    message.say(words);
    spoken.say(words);
  }

  /** @param {Play} play */
  function playCards(play) {
    if (client.room?.clock.pause) return; // A card may have been in the air when the pause began.
    if (context && mustWait(context)) say(t("refusal-not-your-turn"));
    else client.play(play);
  }

  /**
   * @param {Event} event
   * @param {Snapshot} before
   */
  function happened(event, before) {
    if (!context) return;
    spoken.event(before, event, context.mode);
    if (event.result) message.say("");
    for (const part of parts) part.happened?.(event, before);
    // A solo player may deal for ever, so a spectator who is shown one game after another does not follow them.
    if (event.next_room && (context.mode.isShared || !autoAdvance)) follow(event.next_room);
  }

  /** @param {string} room */
  function follow(room) {
    const seated = client.room?.seat != null;
    // With no role, a player whom the rematch has left out watches it.
    const role = seated ? null : "spectator";
    show(
      roomScreen(
        { type: "join", room, role },
        { agreed: seated, previous: client.room, latest: true, autoAdvance },
      ),
    );
  }

  function updateParts() {
    banner.update();
    if (!client.room) return;
    for (const part of parts) part.update?.(client.room);
  }

  /** @param {Snapshot} room */
  function enterPhase(room) {
    const { phase, seat } = room;
    table.dataset.phase = phase;
    closeDialogs();
    if (phase === "playing" && seat !== null) context?.board.element.focus({ preventScroll: true });
  }

  /** @param {Snapshot} room A quick match that was called off. */
  function queueAgain({ rules }) {
    client.leave();
    // Whoever comes back to it later, by Back or a reload, has not asked for another.
    if (request.type === "join" && request.role !== "player")
      return show(problemScreen(t("result-called-off")));
    redirect(`quick?draw=${rules.draw}&again`);
  }

  function redraw() {
    if (!element.isConnected) return;
    // With no connection, nobody can say that the seat is in use elsewhere.
    if (sitIfIdle && client.status === "offline" && savedGameFor(request)) {
      sitIfIdle = false;
      return client.sit();
    }
    const { room, shown } = client;
    if (!room || !shown) return updateParts();
    if (sitIfIdle) {
      if (!client.presence) return;
      sitIfIdle = false;
      if (isOwnSeatIdle(client)) return client.sit();
    }
    if (!context && client.status === "entering" && !client.isLocal) return;
    if (latest && !context && room.next_room && request.type === "join")
      return client.moveTo({ ...request, room: room.next_room });
    if (room.result?.reason === "called_off" && room.seat !== null && isQuickMatch(room))
      return queueAgain(room);
    // The room has turned out to be the player's own solo game, and the client for that has come only since.
    if (!canPlayAhead && soloParts && room.mode === "solo" && room.seat !== null) {
      return show(roomScreen({ type: "join", room: room.room }));
    }
    replaceAddress(autoAdvance?.address ?? addressOf(room));
    if (
      !context ||
      (context.mode.isShared && shapeOf(room) !== shape) ||
      client.corrections !== corrections
    ) {
      if (!canDraw(room)) return show(problemScreen(t("problem-page-too-old")));
      const { isShared } = modeOf(room);
      const missing = missingParts(room, isShared);
      if (missing.length) return void awaitParts(missing);
      if (isShared && !context) enter(room);
      context = setUp(room);
    }
    table.classList.toggle("watching", room.seat === null);
    table.classList.toggle("own-turn", isOwnTurn(context));
    table.classList.toggle(
      "sitting-out",
      mustWait(context) || (room.phase === "playing" && hasResigned(room)),
    );
    table.hidden = false;
    table.toggleAttribute("inert", client.status === "replaced");
    setAttributes(table, { "aria-busy": String(isAnswerDue()) });
    updateParts();
    context.board.draw(shown);
    if (table.dataset.phase !== room.phase) enterPhase(room);
    ready?.say(room);
    // The waiting room itself tells a guest whose seat is free again.
    if (wasSeated && room.seat === null && (agreed || room.phase !== "waiting") && !wasRemoved(client))
      say(t("notice-went-on"));
    wasSeated = room.seat !== null;
  }

  /** @param {Snapshot} room */
  function addressOf(room) {
    if (!hasCode(room)) return savedGamePath(client.savedAs);
    return `r/${room.room}${isWatchingOwnSeat(client) ? "?watch" : ""}`;
  }

  /** A solo game with no connection waits for nothing. */
  function isAnswerDue() {
    const { isLocal, status, pending } = client;
    return isLocal ? status === "entering" || (status === "live" && pending.length > 0) : pending.length > 0;
  }

  function isBusy() {
    const { room, pending, status } = client;
    // A room that is being made would be made twice, and a tab that has lost its seat would take it back.
    if (status === "entering" || status === "replaced" || pending.length) return true;
    if (!room || !context) return false;
    const othersWait = context.mode.isShared && (room.phase !== "finished" || hasOfferedRematch(room));
    return othersWait || context.board.isInUse || parts.some((part) => part.isBusy?.());
  }

  if (request.type === "create" && request.mode !== "solo") loadSharedParts();
  // Once the screen is up, a solo game need not wait for the server's first word.
  setTimeout(redraw);
  const ticking = setInterval(updateParts, TICK_MS);
  return {
    element,
    isBusy,
    leave() {
      clearInterval(ticking);
      left.abort();
      takeDown();
      client.leave();
    },
  };
}

/**
 * @param {RoomRequest} request
 * @param {SavedGame | undefined} saved
 * @param {Listener} listener
 * @returns {RoomClient}
 */
function clientFor(request, saved, listener) {
  if (!soloParts) return new RoomClient(SOCKET_URL, identity, request, listener);
  const { localStart, SoloClient } = soloParts;
  return new SoloClient(SOCKET_URL, identity, saved ?? localStart(request) ?? request, listener);
}
