/** A finished game, played again on the board as a spectator saw it. */

import { link } from "../app/router.js";
/** @import { Replay } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { Board } from "../board/board.js";
import { explanation, headline } from "../room/panels/result.js";
import { el, setText } from "../ui/element.js";
import { icon, iconButton } from "../ui/icons.js";
import { openDetails } from "./details.js";
import { Playback } from "./playback.js";
import { playbackControls } from "./playback-controls.js";
import { hiddenCards, positionsOf, roomAt } from "./positions.js";
import { scoreboard } from "./scoreboard.js";
import { scrubber } from "./scrubber.js";

/**
 * @param {Replay} replay
 * @returns {Screen}
 */
export function viewer(replay) {
  const positions = positionsOf(replay);
  const playback = new Playback(positions);
  const leaving = new AbortController();
  const board = new Board();
  const dealt = roomAt(replay, positions[0]);
  const outcome = `${headline(dealt, replay.result)}. ${explanation(dealt, replay.result)}`;
  const ending = el("p", { class: "notice urgent" });
  const legend = el("p", { class: "notice" });
  const reveal = iconButton("eye", "Hidden cards", toggleHidden, "reveal");
  reveal.role = "switch";
  reveal.title = "Show the hidden cards";
  let revealed = false;

  function toggleHidden() {
    revealed = !revealed;
    draw();
  }

  function draw() {
    reveal.ariaChecked = String(revealed);
    setText(legend, revealed ? "Striped cards were face down." : "");
    setText(ending, playback.step === playback.last ? outcome : "");
    board.draw(roomAt(replay, playback.position, revealed));
  }

  board.addEventListener("draw", () => markHidden(board, revealed ? hiddenCards(playback.position) : []));
  playback.addEventListener("change", draw);
  const notices = el("div", { class: "notices", role: "status" }, legend, ending);
  const element = el(
    "main",
    { class: "room viewer" },
    el(
      "h1",
      { class: "visually-hidden" },
      `Replay: ${replay.seats.map(({ name }) => name).join(" against ")}`,
    ),
    link("", { class: "button bare home-link", title: "Home" }, icon("home"), el("span", {}, "Home")),
    scoreboard(replay, playback),
    el("div", { class: "felt" }, board.element, notices),
    el(
      "div",
      { class: "playback-bar" },
      playbackControls(playback, leaving.signal),
      scrubber(replay, positions, playback),
      el(
        "div",
        { class: "extras" },
        reveal,
        iconButton("share", "Share and verify", () => openDetails(replay, outcome)),
      ),
    ),
  );
  playback.seek(0);
  return {
    element,
    leave() {
      leaving.abort();
      playback.seek(playback.step);
    },
  };
}

/**
 * @param {Board} board
 * @param {string[]} cards
 */
function markHidden(board, cards) {
  const hidden = new Set(board.elementsOf(cards));
  for (const card of board.element.querySelectorAll("div.card")) {
    const marked = card.classList.toggle("revealed", card instanceof HTMLElement && hidden.has(card));
    card.ariaDescription = marked ? "face down in the game" : null;
  }
}
