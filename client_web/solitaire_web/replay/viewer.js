/** A finished game, played again on the board. */

/** @import { Replay } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Moment } from "../review/panel.js" */
import { link } from "../app/router.js";
import { Board } from "../board/board.js";
import { labelSeats } from "../board/seat-labels.js";
import { describeHeadStarts } from "../i18n/phrases.js";
import { isolated, t } from "../i18n/text.js";
import { reviewPanel } from "../review/panel.js";
import { modeOf } from "../room/modes/index.js";
import { headline } from "../room/outcome.js";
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
 * @param {string} player Who is watching. If they played, their cards lie where they did in the game.
 * @param {boolean} withReview Whether it opens with the review, if the game has one.
 * @returns {Screen}
 */
export function viewer(replay, player, withReview) {
  const found = replay.seats.findIndex((each) => each.player === player);
  const seat = found < 0 || replay.seats.length === 1 ? null : found;
  const positions = positionsOf(replay);
  const playback = new Playback(positions);
  const leaving = new AbortController();
  const board = new Board();
  const dealt = roomAt(replay, positions[0]);
  const outcome = t("replay-outcome", {
    headline: headline(dealt, replay.result),
    explanation: modeOf(replay).explain(dealt, replay.result),
  });
  const players = replay.seats
    .slice(1)
    .reduce((names, { name }) => t("replay-against", { names, name }), isolated(replay.seats[0].name));
  const ending = el("p", { class: "notice urgent" });
  const [legend, houseRule] = [el("p", { class: "notice" }), el("p", { class: "notice" })];
  const reveal = iconButton("eye", t("replay-hidden"), toggleHidden, "reveal");
  reveal.role = "switch";
  reveal.title = t("replay-hidden-tooltip");
  let revealed = false;
  const finding = el("div", { class: "finding", role: "status" });
  const review = replay.mode === "race" ? reviewPanel(replay, seat ?? 0, showMoment, leaving.signal) : null;
  /** @type {Moment | undefined} While there is one, the table is seen from its seat. */
  let moment;

  /** @param {Moment} chosen */
  function showMoment(chosen) {
    moment = chosen;
    const dismiss = iconButton("close", t("race-review-dismiss"), hideMoment, "bare");
    finding.replaceChildren(el("p", {}, chosen.words), dismiss);
    playback.seek(chosen.step);
  }

  function hideMoment() {
    moment = undefined;
    finding.replaceChildren();
    review?.toggle.focus();
    draw();
  }

  function markMoment() {
    if (moment?.step === playback.step) board.point(moment.from, moment.card, moment.to);
    else board.mark("suggested", []);
  }

  function toggleHidden() {
    revealed = !revealed;
    draw();
  }

  function houseNews() {
    const { shifts } = playback.position;
    if (playback.step === 0) return describeHeadStarts(dealt);
    return shifts ? t("replay-shift", { count: shifts }) : "";
  }

  function draw() {
    reveal.ariaChecked = String(revealed);
    setText(legend, revealed ? t("replay-hidden-legend") : "");
    setText(ending, playback.step === playback.last ? outcome : "");
    setText(houseRule, playback.step === playback.last ? "" : houseNews());
    board.draw({ ...roomAt(replay, playback.position, revealed), seat: moment?.seat ?? seat });
  }

  labelSeats(board);
  board.addEventListener("draw", () => markHidden(board, revealed ? hiddenCards(playback.position) : []));
  board.addEventListener("draw", markMoment);
  playback.addEventListener("change", draw);
  const notices = el("div", { class: "notices", role: "status" }, legend, houseRule, ending);
  const element = el(
    "main",
    { class: "room viewer" },
    el("h1", { class: "visually-hidden" }, t("replay-title", { players })),
    link(
      "",
      { class: "button bare home-link", title: t("site-home") },
      icon("home"),
      el("span", {}, t("site-home")),
    ),
    scoreboard(replay, playback, seat),
    el("div", { class: "felt" }, board.element, notices),
    finding,
    review?.element ?? "",
    el(
      "div",
      { class: "playback-bar" },
      playbackControls(playback, leaving.signal),
      scrubber(replay, positions, playback),
      el(
        "div",
        { class: "extras" },
        review?.toggle ?? "",
        reveal,
        iconButton("share", t("replay-details"), () => openDetails(replay, outcome)),
      ),
    ),
  );
  playback.seek(0);
  if (withReview) review?.open();
  return {
    element,
    isBusy: () => playback.playing || playback.step > 0,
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
    card.ariaDescription = marked ? t("replay-hidden-card") : null;
  }
}
