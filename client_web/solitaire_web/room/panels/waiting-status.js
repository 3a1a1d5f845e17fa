/** The waiting room's line of news: what an absence has cost, and whom the deal waits for. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../part.js" */
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { el, setText } from "../../ui/element.js";
import { absentSeats, namesAt } from "../absence.js";
import { isQuickMatch, isWatchingOwnSeat } from "../own-seat.js";

/**
 * @param {RoomClient} client
 * @returns {Required<Pick<Part, "element" | "update">>}
 */
export function waitingStatus(client) {
  const element = el("p", { class: "soft", role: "status" });
  /** @type {Snapshot | undefined} */
  let before;
  let loss = "";
  return {
    element,
    update(room) {
      // Rooms are compared, since whoever was away has missed the event.
      if (before && JSON.stringify(before.seats) !== JSON.stringify(room.seats))
        loss = whatWasLost(before, room);
      before = room;
      setText(element, sentences([loss, whoIsAway(client, room), whatIsNext(client, room)]));
    },
  };
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} room
 */
function whatWasLost(before, room) {
  if (before.seat !== null && room.seat === null) return t("waiting-seat-lost");
  if (room.seat !== null && before.seats[room.seat]?.ready && !room.seats[room.seat]?.ready)
    return t("waiting-ready-lost");
  const freed = before.seats.flatMap((player, seat) => (player && !room.seats[seat] ? seat : []));
  return freed.length ? t("waiting-seat-freed", namesAt(before, freed)) : "";
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function whoIsAway(client, room) {
  const away = absentSeats(client);
  if (!away.length) return "";
  if (room.reserved) return t("waiting-to-come", namesAt(room, away));
  return sentences([t("waiting-away", namesAt(room, away)), away.some(Boolean) && t("waiting-seat-kept")]);
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function whatIsNext(client, room) {
  const { seats, seat } = room;
  const free = seats.filter((player) => !player).length;
  if (free && seat === null) return isWatchingOwnSeat(client) ? "" : t("waiting-seat-free");
  if (free) return t("waiting-send-link", { count: free });
  if (absentSeats(client).length || client.status === "offline") return "";
  if (seat !== null && !seats[seat]?.ready && !isQuickMatch(room)) return t("waiting-all-here");
  const late = seats.flatMap((player, index) => (player?.ready ? [] : index));
  return late.length ? t("waiting-for", namesAt(room, late)) : "";
}
