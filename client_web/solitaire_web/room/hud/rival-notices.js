/** Notices about the other players: they are stuck, have resigned or have left, or nobody makes progress. */

/** @import { Event, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { button, el, setHidden } from "../../ui/element.js";
import { absentSeats, namesAt, secondsToLeave } from "../absence.js";
import { secondsUntil } from "../clock.js";
import { hasResigned } from "../own-seat.js";
import { warning } from "./notices.js";

/** @param {RoomContext} context */
export const stallWarning = ({ client, announce }) =>
  warning(
    ({ clock: { deadline } }) =>
      deadline ? t("notice-stall", { seconds: secondsUntil(deadline, client.now()) }) : "",
    announce,
  );

/** @param {RoomContext} context */
export const claimOffer = ({ client, announce }) =>
  warning(
    (room) => {
      const gone = claimableFrom(client, room);
      if (!gone.length) return "";
      return room.seats.length > 2 ? t("notice-left", namesAt(room, gone)) : t("notice-rival-left");
    },
    announce,
    button(t("notice-claim"), () => client.play({ type: "claim" }), "primary"),
  );

/**
 * The people who race against the player, if all of them have left. A bot prevents no claim.
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function claimableFrom(client, room) {
  if (room.seat === null || hasResigned(room) || client.status !== "live") return [];
  const gone = absentSeats(client).filter((seat) => secondsToLeave(client, seat) === 0);
  const people = room.seats.flatMap((player, seat) =>
    seat === room.seat || player?.resigned || player?.bot ? [] : seat,
  );
  return people.every((seat) => gone.includes(seat)) ? people : [];
}

/**
 * With more than two players, a game outlasts the first to resign or leave.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function departures({ client, say, announce }) {
  const element = el("p", { class: "notice", hidden: "" }, t("notice-you-resigned"));
  /** @type {Set<number>} */
  const gone = new Set();
  return {
    element,
    update(room) {
      setHidden(element, room.phase !== "playing" || !hasResigned(room));
    },
    happened({ action, seat, result }, room) {
      if (room.phase !== "playing" || result || seat == null) return;
      const name = nameAt(room, seat);
      if (action === "leave") gone.add(seat);
      if (action === "leave" && room.seats.length > 2 && !claimableFrom(client, room).length)
        say(t("notice-not-waited-for", { name }));
      if (action === "sit" && gone.delete(seat)) say(t("notice-back", { name }));
      if (action !== "resign") return;
      if (seat === room.seat) announce(t("notice-you-resigned"));
      else say(t("notice-resigned", { name }));
    },
  };
}

/**
 * "I'm stuck" is an offer to end the game, which the others must match and a foundation play withdraws.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function stuckNotices({ say, retract }) {
  let said = "";
  return {
    happened(event, before) {
      if (event.shifts || event.result) retract(said);
      const news = stuckNews(event, before);
      if (!news) return;
      said = news;
      say(news);
    },
  };
}

/**
 * @param {Event} event
 * @param {Snapshot} before
 */
function stuckNews({ action, seat, seats, result, shifts }, before) {
  if (result || shifts || !seats || seat == null || before.seat === null || hasResigned(before)) return "";
  const ownNews = before.rules.shift ? t("notice-you-await-shift") : t("notice-you-are-stuck");
  if (seat === before.seat) return action === "stuck" ? ownNews : "";
  if (seats[before.seat]?.stuck) return "";
  if (before.seats[before.seat]?.stuck) return t("notice-unstuck");
  // A bot is stuck anew after each foundation play, and its name plate says so.
  return action === "stuck" && !seats[seat]?.bot ? t("notice-stuck", { name: nameAt(before, seat) }) : "";
}
