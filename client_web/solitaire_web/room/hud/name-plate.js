/** A seat's name plate: who they are, their score, and how things stand with them. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { preferred } from "../../app/preferences.js";
import { sound } from "../../art/sounds.js";
import { facts, numeral } from "../../i18n/format.js";
import { labelOf, nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { el, setText } from "../../ui/element.js";
import { secondsUntil } from "../clock.js";
import { fateLabel } from "../outcome.js";
import { reactions } from "./reactions.js";

const DECK = 52;
const REACTION_MS = 3500;

/**
 * @param {RoomContext} context
 * @param {number} seat
 * @returns {Part}
 */
export function namePlate({ client, mode, announce }, seat) {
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
      element.classList.toggle("to-play", seat === mode.whoseTurn(client));
      element.classList.toggle("resigned", room.phase === "playing" && Boolean(room.seats[seat]?.resigned));
      element.dataset.connection = connection;
      setText(score, numeral(room.scores[seat]));
      setText(name, nameAt(room, seat));
      const hasRoomForLabel = connection !== "off" || room.phase !== "playing"; // On a phone it would cut the seconds off.
      setText(state, facts([hasRoomForLabel && labelOf(room.seats[seat]), words]) || t("plate-online"));
      meter.setAttribute("aria-label", t("plate-meter", { name: nameAt(room, seat) }));
      meter.setAttribute("aria-valuenow", String(room.scores[seat]));
      meter.style.setProperty("--share", String(room.scores[seat] / DECK));
    },
    happened(event, room) {
      const words = event.reaction && event.seat === seat && reactions()[event.reaction];
      if (!words) return;
      if (seat !== room.seat) {
        if (preferred("reactions") === "off") return;
        sound("notice");
        announce(t("reaction-announce", { name: nameAt(room, seat), reaction: words }));
      }
      bubble.textContent = words;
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
  if (!player) return ["unknown", t("plate-waiting")];
  if (client.status === "offline")
    return mine ? ["off", facts([t("plate-you"), t("plate-offline")])] : ["unknown", t("plate-out-of-reach")];
  const resigned = player.resigned && fateLabel("resigned");
  const awaySince = presence?.away_since[seat];
  if (presence && awaySince != null) {
    if (room.phase !== "playing" || resigned) return ["off", facts([resigned, t("plate-away")])];
    const seconds = secondsUntil(awaySince + presence.claim_after, client.now());
    return ["off", seconds ? t("plate-away-left", { seconds }) : fateLabel("left")];
  }
  const playing = room.phase === "playing";
  const standing =
    resigned ||
    (room.phase === "waiting" && player.ready && t("plate-ready")) ||
    (playing && player.blocked && t("plate-blocked")) ||
    (playing && player.stuck && t("plate-stuck"));
  return ["on", facts([mine && t("plate-you"), standing])];
}
