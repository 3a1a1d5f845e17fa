/** Short messages that float over the table. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { ConnectionStatus, RoomClient, RoomRequest } from "../../net/room-client.js" */
/** @import { Part } from "../part.js" */
import { link, redirect } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { t } from "../../i18n/text.js";
import { button, el, setAttributes, setHidden, setText } from "../../ui/element.js";
import { isWatchingOwnSeat } from "../own-seat.js";

const TOAST_MS = 3500;

/** @type {() => Record<ConnectionStatus, string>} */
const statusWords = () => ({
  live: "",
  entering: t("connection-entering"),
  offline: t("connection-offline"),
  retrying: t("connection-retrying"),
  replaced: t("connection-replaced"),
});

/** Hidden from screen readers, since the announcer reads the same words out. */
export function toast() {
  const element = el("p", { class: "notice toast", "aria-hidden": "true" });
  /** @type {number | undefined} */
  let fading;
  return {
    element,
    /** @param {string} words */
    say(words) {
      element.textContent = words;
      clearTimeout(fading);
      fading = setTimeout(() => element.replaceChildren(), TOAST_MS);
    },
    /** @param {string} words They go at once, if they are still up. */
    retract(words) {
      if (element.textContent === words) element.replaceChildren();
    },
  };
}

/**
 * A solo game that goes on by itself has a notice of its own.
 * @param {RoomClient} client
 * @param {RoomRequest} request
 */
export function connectionBanner(client, request) {
  const words = el("span");
  const playHere = button(t("connection-play-here"), () => client.sit(), "primary");
  const isForDeal = request.type === "create" && request.mode === "solo";
  const dealAny = () => isForDeal && redirect("", { type: "create", mode: "solo", rules: request.rules });
  const waysOut = el(
    "span",
    { class: "row" },
    isForDeal ? button(t("offline-any-deal"), dealAny, "primary") : "",
    link("", { class: "button" }, t("site-home")),
  );
  const element = el("p", { class: "notice urgent", role: "status", hidden: "" }, words, playHere, waysOut);
  return {
    element,
    update() {
      const { status, room } = client;
      const isSeatOfUse = !room?.result || (room.seats.length > 1 && !room.next_room);
      const isWatching = status === "live" && isSeatOfUse && isWatchingOwnSeat(client);
      setHidden(element, client.isLocal ? status !== "replaced" : status === "live" && !isWatching);
      setHidden(waysOut, status !== "offline" || Boolean(room));
      setAttributes(element, { "data-status": status });
      setHidden(playHere, status !== "replaced" && !isWatching);
      const usual = isForDeal && !waysOut.hidden ? t("offline-needs-deal") : statusWords()[status];
      setText(words, isWatching ? t("notice-own-game") : usual);
    },
  };
}

/**
 * A notice that is heard once when it comes up, however its words change afterwards.
 * @param {(room: Snapshot) => string} wordsFor Empty while there is nothing to say.
 * @param {(words: string) => void} announce
 * @param {HTMLElement[]} actions
 * @returns {Part}
 */
export function warning(wordsFor, announce, ...actions) {
  const text = el("span");
  const element = el("p", { class: "notice urgent", hidden: "" }, text, ...actions);
  return {
    element,
    update(room) {
      const words = room.phase === "playing" ? wordsFor(room) : "";
      if (words && element.hidden) {
        sound("notice");
        announce(words);
      }
      setHidden(element, !words);
      setText(text, words);
    },
  };
}
