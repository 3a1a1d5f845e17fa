/** The waiting room's line of news: what an absence or the host has taken away, and whom the deal waits for. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { VisiblePart } from "../part.js" */
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { termsOf } from "../../net/room-state.js";
import { el, setText } from "../../ui/element.js";
import { absentSeats, namesAt } from "../absence.js";
import { isPaired, isReady, isWatchingOwnSeat, wasRemoved } from "../own-seat.js";

/**
 * @param {RoomClient} client
 * @returns {VisiblePart}
 */
export function waitingStatus(client) {
  const element = el("p", { class: "soft", role: "status" });
  /** @type {Snapshot | undefined} */
  let before;
  let [ownLoss, freed] = ["", ""];
  return {
    element,
    update(room) {
      // Rooms are compared, since whoever was away has missed the event.
      if (before && JSON.stringify(before.seats) !== JSON.stringify(room.seats)) {
        const isMadeGood = isReady(room) || (before.seat === null && room.seat !== null);
        ownLoss = isMadeGood ? "" : whatWasLost(before, room) || ownLoss;
        freed = whoseSeatsAreFree(client, before, room);
      }
      before = room;
      const news = [ownLoss, freed, whoIsAway(client, room), whatIsNext(client, room)];
      setText(element, wasRemoved(client) ? t("waiting-removed") : sentences(news));
    },
  };
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} room
 */
function whatWasLost(before, room) {
  if (before.seat !== null && room.seat === null) return t("waiting-seat-lost");
  if (!isReady(before)) return "";
  return termsOf(before) === termsOf(room) ? t("waiting-ready-lost") : t("waiting-ready-withdrawn");
}

/**
 * Those that were lost by absence.
 * @param {RoomClient} client
 * @param {Snapshot} before
 * @param {Snapshot} room
 */
function whoseSeatsAreFree(client, before, room) {
  const accountedFor = [client.player, ...room.seats.map((each) => each?.player), ...room.removed];
  const freed = before.seats.flatMap((was, seat) =>
    was && !was.bot && !accountedFor.includes(was.player) ? seat : [],
  );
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
  const mayLoseSeat = away.some((seat) => seat > 0 && !(room.rules.no_clock && room.seats[seat]?.ready));
  return sentences([t("waiting-away", namesAt(room, away)), mayLoseSeat && t("waiting-seat-kept")]);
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
  if (client.status === "offline") return "";
  if (absentSeats(client).length) return room.rules.no_clock ? t("waiting-deals-itself") : "";
  if (seat !== null && !isReady(room) && !isPaired(room)) return t("waiting-all-here");
  const late = seats.flatMap((player, index) => (player?.ready ? [] : index));
  return late.length ? t("waiting-for", namesAt(room, late)) : "";
}
