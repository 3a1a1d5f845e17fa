/** A seat's name plate: who they are, their score, and how things stand with them. */

import { preferred } from "../../app/preferences.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../../pages/room.js" */
import { sound } from "../../art/sounds.js";
import { labelOf, nameAt, secondsUntil } from "../../i18n/phrases.js";
import { el, setText } from "../../ui/element.js";
import { REACTIONS } from "./reactions.js";
import { whoseTurn } from "./turns.js";

const DECK = 52;
const REACTION_MS = 3500;

/**
 * @param {RoomClient} client
 * @param {number} seat
 * @param {(words: string) => void} announce
 * @returns {Part}
 */
export function namePlate(client, seat, announce) {
  const [name, state] = [el("bdi", { class: "name" }), el("span", { class: "state" })];
  const [score, bubble] = [el("strong", { class: "score" }), el("span", { class: "bubble" })];
  const meter = el("div", { class: "meter", role: "meter", "aria-valuemax": String(DECK) });
  const who = el("div", { class: "who" }, name, state);
  const element = el("div", { class: "name-plate", "data-seat": String(seat) }, score, who, bubble, meter);
  /** @type {number | undefined} */
  let fading;
  return {
    element,
    update(room) {
      const [connection, words] = stateOf(client, room, seat);
      element.classList.toggle("near", seat === (room.seat ?? 0));
      element.classList.toggle("to-play", seat === whoseTurn(client));
      element.classList.toggle("resigned", room.phase === "playing" && Boolean(room.seats[seat]?.resigned));
      element.dataset.connection = connection;
      setText(score, String(room.scores[seat]));
      setText(name, nameAt(room, seat));
      setText(state, [labelOf(room.seats[seat]), words].filter(Boolean).join(" · ") || "online");
      meter.setAttribute("aria-label", `Cards played by ${nameAt(room, seat)}`);
      meter.setAttribute("aria-valuenow", String(room.scores[seat]));
      meter.style.setProperty("--share", String(room.scores[seat] / DECK));
    },
    happened(event, room) {
      if (!event.reaction || event.seat !== seat) return;
      if (seat !== room.seat) {
        if (preferred("reactions") === "off") return;
        sound("notice");
        announce(`${nameAt(room, seat)}: ${REACTIONS[event.reaction]}`);
      }
      bubble.textContent = REACTIONS[event.reaction];
      clearTimeout(fading);
      fading = setTimeout(() => bubble.replaceChildren(), REACTION_MS);
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {number} seat
 * @returns {[connection: "on" | "off" | "unknown", words: string]}
 */
function stateOf(client, room, seat) {
  const [player, mine, { presence }] = [room.seats[seat], seat === room.seat, client];
  if (!player) return ["unknown", "waiting"];
  if (client.status === "offline") return mine ? ["off", "you · offline"] : ["unknown", "out of reach"];
  const awaySince = presence?.away_since[seat];
  if (presence && awaySince != null && !player.resigned) {
    const left = secondsUntil(awaySince + presence.claim_after, client.now());
    const isLastRival = room.seats.filter((each) => !each?.resigned).length === 2;
    return ["off", room.phase === "playing" && isLastRival && left ? `away · ${left} s left` : "away"];
  }
  const playing = room.phase === "playing";
  const standing =
    (player.resigned && "resigned") ||
    (room.phase === "waiting" && player.ready && "ready") ||
    (playing && player.blocked && "no moves") ||
    (playing && player.stuck && "stuck");
  return ["on", [mine && "you", standing].filter(Boolean).join(" · ")];
}
