/** Notices that house rules bring: a shift, and that a game with no clock can be left. */

/** @import { Part, RoomContext } from "../part.js" */
import { sound } from "../../art/sounds.js";
import { t } from "../../i18n/text.js";
import { el, setText } from "../../ui/element.js";
import { isInPlay } from "../own-seat.js";

const SHOWN_MS = 8000;

/**
 * They outlast a toast, since there is more to read.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function houseNotices({ announce }) {
  const element = el("p", { class: "notice house" });
  let shownUntil = 0;
  let hasToldOfClock = false;

  /** @param {string} words */
  function show(words) {
    shownUntil = performance.now() + SHOWN_MS;
    setText(element, words);
    announce(words);
  }

  return {
    element,
    update(room) {
      if (room.result || performance.now() > shownUntil) setText(element, "");
      if (hasToldOfClock || !room.rules.no_clock || !isInPlay(room)) return;
      hasToldOfClock = true;
      show(t("notice-no-clock"));
    },
    happened({ shifts, result }) {
      if (!shifts || result) return;
      sound("notice");
      show(t("notice-shift", { count: shifts }));
    },
  };
}
