/** Notices about the other players: they are stuck, have resigned or have left, or nobody makes progress. */

/** @import { Event, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { button, el } from "../../ui/element.js";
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
      if (!mayClaim(client, room)) return "";
      return room.seats.length > 2 ? t("notice-all-left") : t("notice-rival-left");
    },
    announce,
    button(t("notice-claim"), () => client.play({ type: "claim" }), "primary"),
  );

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function mayClaim(client, room) {
  const { presence } = client;
  if (room.seat === null || hasResigned(room) || client.status !== "live") return false;
  return presence?.away_since.every((since, seat) => {
    if (seat === room.seat || room.seats[seat]?.resigned) return true;
    return since !== null && client.now() - since >= presence.claim_after;
  });
}

/**
 * With three or four players, a game outlasts the first to resign.
 * @param {RoomContext} context
 * @returns {Part}
 */
export function resignations({ say, announce }) {
  const element = el("p", { class: "notice", hidden: "" }, t("notice-you-resigned"));
  return {
    element,
    update(room) {
      element.hidden = room.phase !== "playing" || !hasResigned(room);
    },
    happened({ action, seat, result }, room) {
      if (action !== "resign" || result || seat == null) return;
      if (seat === room.seat) announce(t("notice-you-resigned"));
      else say(t("notice-resigned", { name: nameAt(room, seat) }));
    },
  };
}

/**
 * "I'm stuck" is an offer to end the game, which the others must match and a foundation play withdraws.
 * @param {RoomContext} context
 * @returns {Part}
 */
export const stuckNotices = ({ say }) => ({
  happened(event, before) {
    const news = stuckNews(event, before);
    if (news) say(news);
  },
});

/**
 * @param {Event} event
 * @param {Snapshot} before
 */
function stuckNews({ action, seat, seats, result }, before) {
  if (result || !seats || seat == null || before.seat === null || hasResigned(before)) return "";
  if (seat === before.seat) return action === "stuck" ? t("notice-you-are-stuck") : "";
  if (seats[before.seat]?.stuck) return "";
  if (before.seats[before.seat]?.stuck) return t("notice-unstuck");
  // A bot is stuck anew after each foundation play, and its name plate says so.
  return action === "stuck" && !seats[seat]?.bot ? t("notice-stuck", { name: nameAt(before, seat) }) : "";
}
