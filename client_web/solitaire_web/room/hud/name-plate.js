/** A seat's name plate: who they are, their score, and how things stand with them. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { preferred } from "../../app/preferences.js";
import { sound } from "../../art/sounds.js";
import { facts, numeral } from "../../i18n/format.js";
import { labelOf, nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { isCrowded, raceOf } from "../../rules/races.js";
import { el, setAttributes, setHidden, setText } from "../../ui/element.js";
import { secondsToLeave } from "../absence.js";
import { fateLabel } from "../outcome.js";
import { reactions } from "./reactions.js";

const REACTION_MS = 3500;

/**
 * @param {RoomContext} context
 * @param {number} seat
 * @returns {Part}
 */
export function namePlate({ client, mode, announce }, seat) {
  const [name, state] = [el("bdi", { class: "name" }), el("span", { class: "state" })];
  const [score, bubble] = [el("strong", { class: "score" }), el("span", { class: "bubble" })];
  const [headStart, roundTrip] = [tag("head-start"), tag("round-trip")];
  const meter = el("div", { class: "meter", role: "meter" });
  const status = el("div", { class: "status" }, state, headStart.element, roundTrip.element);
  const who = el("div", { class: "who" }, name, status);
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
      element.classList.toggle("quiet", !words);
      setAttributes(element, { "data-connection": connection });
      setText(score, numeral(room.scores[seat]));
      setText(name, nameAt(room, seat));
      // On a phone it would cut the seconds off, or at a crowded table any news at all.
      const hasRoomForLabel = isCrowded(room) ? !words : connection !== "off" || room.phase !== "playing";
      const you =
        seat === room.seat && (isCrowded(room) ? !words : connection === "on" || client.status === "offline");
      const slow = connection === "on" && !room.result ? slowness(client, seat) : null;
      const standing = facts([hasRoomForLabel && labelOf(room.seats[seat]), you && t("plate-you"), words]);
      setText(state, standing || (slow ? "" : t("plate-online")));
      headStart.show(hasRoomForLabel && !room.seats[seat]?.resigned ? headStartOf(room, seat) : null);
      roundTrip.show(slow);
      fillMeter(meter, room, seat);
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

/** @typedef {[figure: string, words: string] | null} Tag A short figure. Its tooltip and a screen reader give the words. */

/** @type {(room: Snapshot, seat: number) => Tag} */
function headStartOf({ handicap }, seat) {
  const count = handicap[seat];
  return count ? [t("plate-head-start", { count }), t("plate-head-start-label", { count })] : null;
}

/** @type {(client: RoomClient, seat: number) => Tag} */
function slowness({ presence }, seat) {
  const milliseconds = presence?.round_trips?.[seat];
  if (!milliseconds) return null;
  const time =
    milliseconds < 1000
      ? t("plate-milliseconds", { milliseconds })
      : t("plate-seconds", { seconds: Math.round(milliseconds / 100) / 10 });
  return [time, t("plate-slow", { time })];
}

/** @param {string} className */
function tag(className) {
  const element = el("span", { class: className, role: "img", hidden: "" });
  /** @param {Tag} content */
  function show(content) {
    setHidden(element, !content);
    if (!content || element.title === content[1]) return;
    element.textContent = content[0];
    element.title = element.ariaLabel = content[1];
  }
  return { element, show };
}

/**
 * @param {HTMLElement} meter
 * @param {Snapshot} room
 * @param {number} seat
 */
function fillMeter(meter, room, seat) {
  const race = raceOf(room.rules);
  const { label, value, text, headStart = 0 } = race.meter(room, seat, nameAt(room, seat));
  setAttributes(meter, {
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuemax": race.length,
    "aria-valuetext": text,
  });
  meter.style.setProperty("--share", String(1 - race.toGo(room, seat) / race.length));
  meter.style.setProperty("--head-start", String(headStart / race.length));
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
    return mine ? ["off", t("plate-offline")] : ["unknown", t("plate-out-of-reach")];
  const resigned = player.resigned && fateLabel("resigned");
  const ready = room.phase === "waiting" && player.ready && t("plate-ready");
  if (presence?.away_since[seat] != null) {
    const seconds = secondsToLeave(client, seat);
    if (seconds === null || resigned) return ["off", facts([resigned || ready, t("plate-away")])];
    return ["off", seconds ? t("plate-away-left", { seconds }) : fateLabel("left")];
  }
  const playing = room.phase === "playing";
  const standing =
    resigned ||
    ready ||
    (playing && player.blocked && t("plate-blocked")) ||
    (playing && player.stuck && t("plate-stuck"));
  return ["on", standing || ""];
}
