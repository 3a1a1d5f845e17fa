/** Playing by keyboard. The focus stays on the board, so that no move of a card can take it away. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Run } from "../rules/predict.js" */
/** @import { Board } from "./board.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { Hand } from "./hand.js" */
import { sentences } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { gameOf } from "../rules/games.js";
import { isCovered } from "../rules/piles.js";
import { ANY_FOUNDATION, landingPile, runsIn } from "../rules/predict.js";
import { el, setAttributes } from "../ui/element.js";
import { runAt, sideways, upOrDown, withinReach } from "./cursor.js";
import { pileName, tellPile } from "./describe.js";
import { pileKeys } from "./key-map.js";
import { keyOf } from "./keys.js";

/** @type {Record<string, [typeof sideways, 1 | -1]>} */
const ARROWS = {
  arrowleft: [sideways, -1],
  arrowright: [sideways, 1],
  arrowup: [upOrDown, -1],
  arrowdown: [upOrDown, 1],
};

/**
 * @param {Board} board
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function followKeyboard(board, hand, signal) {
  /** @type {Cursor | null} Null while the player is using a pointer. */
  let cursor = null;
  const liveRegion = board.element.appendChild(
    el("div", { class: "board-announcer", "aria-live": "polite" }),
  );
  const tell = (/** @type {string} */ text) => liveRegion.replaceChildren(el("p", {}, text));

  function showCursor() {
    const { room } = board;
    const names = room?.phase === "playing" && cursor ? [runAt(room, cursor)?.cards[0] ?? cursor.pile] : [];
    board.mark("cursor", names);
    board.element.classList.toggle("using-keys", names.length > 0);
    // At the top of a pile the whole pile is read out; further down, the one card.
    const [focused] = board.elementsOf(cursor?.depth === 0 && names.length ? [cursor.pile] : names);
    setAttributes(board.element, { "aria-activedescendant": focused?.id ?? null });
    const keys = room && withinReach(room).length ? [...pileKeys(room)] : [];
    for (const pile of Object.keys(board.layout)) {
      const key = keys.findLast(([, each]) => each === pile)?.[0] ?? null;
      setAttributes(board.elementsOf([pile])[0], { "data-key": key });
    }
  }

  /** @param {Cursor | null} place */
  function moveTo(place) {
    cursor = place;
    if (place) board.element.focus({ preventScroll: true });
    showCursor();
  }

  /**
   * Picks up from a pile; or puts down on it; or, the second time, sends what was picked up to its best place.
   * @param {Snapshot} room
   * @param {Cursor} place
   * @param {Run[]} runs
   * @param {number} at
   */
  function choose(room, place, runs, at) {
    const [held] = hand.runs;
    moveTo({ ...place, depth: held ? 0 : place.depth });
    if (held?.from === place.pile) return hand.putInBestPlace();
    const { kind, builds, starts } = room.pile_rules[place.pile];
    if (kind === "stock") return hand.draw(at);
    if (held && (builds !== "never" || starts)) return hand.putOn(place.pile);
    if (isCovered(room, place.pile)) return hand.refusePickUp(place.pile);
    hand.take(runs);
    tell(
      runs.length
        ? t("board-picked-up", { card: runs[0].cards[0] })
        : t("board-nothing-to-pick-up", { pile: pileName(room, place.pile) }),
    );
  }

  /**
   * @param {Snapshot} room
   * @param {string} pile
   * @returns {boolean} Whether its top card has gone to a foundation.
   */
  function sendAtOnce(room, pile) {
    const top = runsIn(room, pile).at(-1);
    if (
      !gameOf(room.rules).sendsAtOnce ||
      hand.runs.length ||
      !top ||
      !landingPile(room, top, ANY_FOUNDATION)
    )
      return false;
    moveTo({ pile, depth: 0 });
    hand.take([top]);
    hand.putOn(ANY_FOUNDATION);
    return true;
  }

  /**
   * @param {Snapshot} room
   * @param {string} key
   * @returns {((at: number) => void) | undefined}
   */
  function actionFor(room, key) {
    const here = cursor ?? start(room);
    const run = runAt(room, here);
    const pile = pileKeys(room).get(key);
    if (pile)
      return (at) => sendAtOnce(room, pile) || choose(room, { pile, depth: 0 }, runsIn(room, pile), at);
    if (key in ARROWS) {
      const [step, way] = ARROWS[key];
      return () => moveTo(cursor ? step(room, board.layout, cursor, way) : here);
    }
    switch (key) {
      case " ":
        return (at) => hand.draw(at);
      case "enter":
        return (at) => choose(room, here, run ? [run] : [], at);
      case "0":
        return () => {
          if (!hand.runs.length && cursor && run) hand.take([run]);
          hand.putOn(ANY_FOUNDATION);
        };
      case "s":
        return () => tell(sentences(withinReach(room).map((each) => tellPile(room, each))));
      case "escape":
        if (!hand.runs.length) return;
        return () => {
          hand.putBack();
          tell(t("board-put-back"));
        };
    }
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { room } = board;
    if (!room || !withinReach(room).length || !isMeantFor(board.element, event)) return;
    const key = keyOf(event);
    const action = actionFor(room, key);
    if (!action) return;
    event.preventDefault();
    // A key held a moment too long must not play twice.
    if (!event.repeat || key in ARROWS) action(event.timeStamp);
  }

  /** @param {KeyboardEvent} event Focus alone will not do: the page also gives it to people with no keyboard. */
  function arrive({ key }) {
    const { room } = board;
    if (key === "Tab" && !cursor && room && withinReach(room).length) moveTo(start(room));
  }

  // Capturing, so that whoever else listens for Esc can see that it has been used.
  addEventListener("keydown", press, { signal, capture: true });
  board.element.addEventListener("keyup", arrive, { signal });
  board.element.addEventListener("pointerdown", () => moveTo(null), { signal });
  board.addEventListener("draw", showCursor, { signal });
  signal.addEventListener("abort", () => liveRegion.remove());
}

/** @type {(room: Snapshot) => Cursor} */
const start = (room) => ({ pile: withinReach(room).filter((pile) => !isCovered(room, pile))[0], depth: 0 });

/**
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
function isMeantFor(board, { target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !board.isConnected || board.closest("[inert]")) return false;
  if (document.querySelector("dialog[open]")) return false;
  if (target === board) return true;
  // On a page that scrolls, Space and the arrows are for scrolling until the board is given the focus.
  if (document.documentElement.scrollHeight > innerHeight + 1) return false;
  const control = key === " " || key === "Enter" ? "button, a, summary, " : "";
  return !(target instanceof Element && target.closest(`${control}input, select, textarea`));
}
