/** The practice board: the real board and its inputs, with no server behind them. */

/** @import { Screen } from "../app/router.js" */
/** @import { Play } from "../net/room-client.js" */
/** @import { Lesson } from "./lessons.js" */
import { sound } from "../art/sounds.js";
import { Board } from "../board/board.js";
import { followInput } from "../board/input.js";
import { labelSeats } from "../board/seat-labels.js";
import { sentences } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ANY_FOUNDATION } from "../rules/predict.js";
import { button, el, setText } from "../ui/element.js";
import { afterPlay } from "./apply-play.js";
import { roomAt } from "./position.js";

/**
 * @param {Lesson} lesson
 * @param {{say: (words: string) => void, done: () => void}} listener
 */
function setUp({ position, goal }, { say, done }) {
  const board = new Board();
  const draw = () => board.draw(roomAt(position));

  /** @param {Play} chosen */
  function play(chosen) {
    const after = afterPlay(position, chosen);
    if (!after) return;
    position = after;
    say("");
    draw();
    if (chosen.type === "move" && chosen.card === goal && chosen.to === ANY_FOUNDATION) done();
  }

  labelSeats(board);
  draw();
  return { element: board.element, leave: followInput(board, { play, say }) };
}

/**
 * @param {Lesson[]} lessons
 * @param {HTMLElement} play The way from the last lesson to a game.
 * @returns {Screen}
 */
export function practice(lessons, play) {
  const step = el("p", { class: "step" });
  const task = el("p", { class: "task", "aria-live": "polite" });
  const remark = el("p", { class: "remark", role: "status" });
  const felt = el("div", { class: "practice-felt" });
  const next = button(t("practice-next"), () => begin(current + 1));
  const again = button(t("practice-reset"), () => begin(current));
  let current = 0;
  let begun = false;
  let leave = () => {};

  /** @param {boolean} isDone The way on stands out once the lesson is done. */
  function stress(isDone) {
    next.className = isDone ? "primary" : "plain";
    play.classList.toggle("primary", isDone);
  }

  /** @param {number} number */
  function begin(number) {
    leave();
    current = number;
    const lesson = lessons[number];
    const board = setUp(lesson, {
      say(words) {
        begun = true;
        setText(remark, words);
      },
      done() {
        sound("notice");
        setText(task, sentences([t("practice-well-played"), lesson.praise]));
        stress(true);
      },
    });
    setText(step, t("practice-step", { number: number + 1, total: lessons.length }));
    setText(task, lesson.task);
    setText(remark, "");
    const hadFocus = document.activeElement === next;
    next.hidden = number + 1 === lessons.length;
    play.hidden = !next.hidden;
    if (hadFocus && next.hidden) play.focus({ preventScroll: true });
    stress(false);
    felt.replaceChildren(board.element);
    leave = board.leave;
  }

  begin(0);
  const instructions = el("div", { class: "instructions" }, step, task, remark);
  const element = el(
    "div",
    { class: "practice" },
    instructions,
    felt,
    el("div", { class: "paging" }, again, next, play),
  );
  return { element, isBusy: () => begun || current > 0, leave: () => leave() };
}
