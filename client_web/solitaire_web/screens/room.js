/** A room, for a player or a spectator: the board, and the parts around it. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Entry } from "../net/visit.js" */
/** @import { Screen } from "../ui/router.js" */
import { Board } from "../board/board.js";
import { followInput } from "../board/input.js";
import { Visit } from "../net/visit.js";
import { shownRoom } from "../table/state.js";
import { el } from "../ui/element.js";
import { identity } from "../ui/identity.js";
import { settleAt, show, urlOf } from "../ui/router.js";
import { controls } from "./controls.js";
import { linkBanner, stallWarning, toast } from "./notices.js";
import { problemScreen } from "./problem.js";
import { result } from "./result.js";
import { scoreboard } from "./scoreboard.js";
import { countdown, waitingRoom } from "./waiting.js";

/**
 * @typedef {object} Part Built once and updated in place, so that focus and typing survive others' moves.
 * @property {HTMLElement} element
 * @property {(room: Snapshot) => void} update Called at each change, and as time passes.
 */

const TICK_MS = 200;

/**
 * @param {Entry} entry
 * @returns {Screen}
 */
export function roomScreen(entry) {
  const message = toast();
  const visit = new Visit(urlOf("ws").replace(/^http/, "ws"), identity, entry, {
    changed: redraw,
    refused: message.say,
    shutOut: (why) => show(problemScreen(why)),
  });

  const board = new Board();
  followInput(board, { play: (play) => visit.play(play), say: message.say });

  const banner = linkBanner(visit);
  const [top, bottom, warning] = [scoreboard(visit), controls(visit), stallWarning(visit)];
  const overlays = [waitingRoom(visit), countdown(visit), result(visit)];
  const notices = el("div", { class: "notices" }, banner.element, warning.element, message.element);
  const felt = el("div", { class: "felt" }, board.element, ...overlays.map((part) => part.element));
  const table = el("div", { class: "table", hidden: "" }, top.element, felt, bottom.element);
  const element = el("main", { class: "room" }, table, notices);

  function updateParts() {
    banner.update();
    if (!visit.table) return;
    for (const part of [top, bottom, warning, ...overlays]) part.update(visit.table.room);
  }

  function redraw() {
    updateParts();
    if (!visit.table || !element.isConnected) return;
    settleAt(`r/${visit.table.room.room}`);
    table.hidden = false;
    table.inert = visit.link === "replaced";
    table.setAttribute("aria-busy", String(visit.table.pending.length > 0));
    table.dataset.phase = visit.table.room.phase;
    board.draw(shownRoom(visit.table));
  }

  const ticking = setInterval(updateParts, TICK_MS);
  return {
    element,
    leave() {
      clearInterval(ticking);
      visit.leave();
    },
  };
}
