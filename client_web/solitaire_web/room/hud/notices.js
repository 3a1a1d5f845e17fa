/** Short messages that float over the table. */

/** @import { Event, Snapshot } from "../../protocol.js" */
/** @import { ConnectionStatus, RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../../pages/room.js" */
import { sound } from "../../art/sounds.js";
import { nameAt, secondsUntil } from "../../i18n/phrases.js";
import { button, el, setText } from "../../ui/element.js";

const TOAST_MS = 3500;
const RESIGNED = "You have resigned. The others play on.";

/** @type {Record<ConnectionStatus, string>} */
const STATUS_WORDS = {
  live: "",
  entering: "Connecting…",
  offline: "No connection. Trying again…",
  retrying: "The server is busy. Trying again…",
  replaced: "You are playing this game in another tab.",
};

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

/** @param {RoomClient} client */
export function connectionBanner(client) {
  const words = el("span");
  const playHere = button("Play here", () => client.sit(), "primary");
  const element = el("p", { class: "notice urgent", role: "status", hidden: "" }, words, playHere);
  return {
    element,
    update() {
      element.hidden = client.status === "live";
      element.dataset.status = client.status;
      playHere.hidden = client.status !== "replaced";
      setText(words, STATUS_WORDS[client.status]);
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
      element.hidden = !words;
      setText(text, words);
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {(words: string) => void} announce
 */
export const stallWarning = (client, announce) =>
  warning(({ clock: { deadline }, turn }) => {
    if (!deadline || turn !== null) return "";
    return `Nobody is making progress. The race ends in ${secondsUntil(deadline, client.now())} s.`;
  }, announce);

/** @type {typeof stallWarning} */
export const claimOffer = (client, announce) =>
  warning(
    (room) => {
      if (!mayClaim(client, room)) return "";
      return room.seats.length > 2 ? "Everyone else has left." : "Your opponent has left.";
    },
    announce,
    button("Claim the win", () => client.play({ type: "claim" }), "primary"),
  );

/**
 * With three or four players, a game outlasts the first to resign.
 * @param {(words: string) => void} say
 * @param {(words: string) => void} announce
 * @returns {Part}
 */
export function resignations(say, announce) {
  const element = el("p", { class: "notice", hidden: "" }, RESIGNED);
  return {
    element,
    update(room) {
      element.hidden = room.phase !== "playing" || !hasResigned(room);
    },
    happened({ action, seat, result }, room) {
      if (action !== "resign" || result || seat == null) return;
      if (seat === room.seat) announce(RESIGNED);
      else say(`${nameAt(room, seat)} resigned.`);
    },
  };
}

/**
 * "I'm stuck" is an offer to end the game, which the others must match and a foundation play withdraws.
 * @param {Event} event
 * @param {Snapshot} before
 */
export function stuckNews({ action, seat, seats, result }, before) {
  if (result || !seats || seat == null || before.seat === null || hasResigned(before)) return "";
  if (seat === before.seat) return action === "stuck" ? "You are stuck. The game ends when everyone is." : "";
  if (seats[before.seat]?.stuck) return "";
  if (before.seats[before.seat]?.stuck)
    return "A card has gone up. Play on, or say that you are still stuck.";
  // A bot is stuck anew after each foundation play, and its name plate says so.
  return action === "stuck" && !seats[seat]?.bot ? `${nameAt(before, seat)} is stuck. Are you?` : "";
}

/** @param {Snapshot} room */
export const hasResigned = ({ seat, seats }) => seat !== null && Boolean(seats[seat]?.resigned);

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function mayClaim(client, room) {
  const { presence } = client;
  if (room.mode === "solo" || room.seat === null || hasResigned(room) || client.status !== "live")
    return false;
  return presence?.away_since.every((since, seat) => {
    if (seat === room.seat || room.seats[seat]?.resigned) return true;
    return since !== null && client.now() - since >= presence.claim_after;
  });
}
