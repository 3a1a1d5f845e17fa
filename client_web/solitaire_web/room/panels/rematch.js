/** After a race: the running tally, and agreeing on another. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { go } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { facts, numeral, sentences } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { button, el, setText } from "../../ui/element.js";
import { absentSeats, namesAt } from "../absence.js";
import { hasOfferedRematch, isQuickMatch } from "../own-seat.js";
import { goOnWithout } from "./go-on-without.js";

/**
 * @param {RoomContext} context
 * @param {string} newGameLabel
 * @returns {{panel: Required<Pick<Part, "element" | "update">>, notice: Part}} The notice stands in for the panel while
 *   the result is put aside.
 */
export function rematch({ client, follow }, newGameLabel) {
  const tally = el("p", { class: "series" });
  const status = el("p", { class: "note", role: "status" });
  const offer = button(t("rematch-offer"), press, "primary");
  const fresh = button("", () => client.room && startAnother(client.room));
  const without = goOnWithout(client, "rematch");
  const buttons = el("div", { class: "row" }, without.element, offer, fresh);
  const element = el("div", { class: "next" }, tally, buttons, status);
  const news = el("span");
  const accept = button(t("rematch-accept"), press, "primary");
  const notice = el("p", { class: "notice urgent", role: "status", hidden: "" }, news, accept);
  let rivalOffered = false;

  function press() {
    const room = client.room;
    if (room?.next_room) follow(room.next_room);
    else if (room) client.play({ type: "rematch", offer: !hasOfferedRematch(room) });
  }

  /** @param {Snapshot} room */
  function updatePanel(room) {
    const offering = offeringSeats(room);
    if (offering.length && !rivalOffered) sound("notice");
    rivalOffered = offering.length > 0;
    without.update(room);
    const withdraws = hasOfferedRematch(room) && !room.next_room;
    offer.hidden = room.seat === null ? !room.next_room : !(withdraws || without.element.hidden);
    offer.className = withdraws ? "plain" : "primary";
    tally.hidden = !room.series.some(Boolean);
    setText(fresh, isQuickMatch(room) ? t("rematch-new-opponent") : newGameLabel);
    setText(offer, offerLabel(room, rivalOffered));
    setText(tally, t("rematch-wins", { wins: facts(winsInWords(room)) }));
    setText(status, standing(client, room));
  }

  /** @param {Snapshot} room */
  function updateNotice(room) {
    const offering = offeringSeats(room);
    const isAsked = offering.length && room.seat !== null && !hasOfferedRematch(room) && !room.next_room;
    notice.hidden = !(isAsked && element.closest("[hidden]"));
    setText(news, notice.hidden ? "" : t("rematch-wanted", namesAt(room, offering)));
  }

  return { panel: { element, update: updatePanel }, notice: { element: notice, update: updateNotice } };
}

/** The other people who want another game. @param {Snapshot} room */
const offeringSeats = (room) =>
  room.seats.flatMap((player, seat) => (player?.rematch && !player.bot && seat !== room.seat ? seat : []));

/**
 * Another game of the same kind, with the same bots.
 * @param {Snapshot} room
 */
function startAnother(room) {
  const { mode, rules, seats } = room;
  if (isQuickMatch(room)) return go(`quick?draw=${rules.draw}`);
  const levels = seats.flatMap((player) => player?.bot ?? []);
  go("", { type: "create", mode, rules, seats: seats.length, bot: levels[0], bots: levels.length || null });
}

/**
 * With three or four players, only those who have won; in brackets, since bots' names end in numbers there.
 * @param {Snapshot} room
 */
const winsInWords = (room) =>
  room.series.flatMap((wins, seat) => {
    const tally = { name: nameAt(room, seat), score: numeral(wins) };
    if (room.seats.length === 2) return t("name-and-score", tally);
    return wins ? t("rematch-wins-of-one", tally) : [];
  });

/**
 * @param {Snapshot} room
 * @param {boolean} rivalOffered
 */
function offerLabel(room, rivalOffered) {
  if (room.next_room) return t("rematch-go");
  if (hasOfferedRematch(room)) return t("rematch-withdraw");
  return rivalOffered ? t("rematch-accept") : t("rematch-offer");
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function standing(client, room) {
  if (room.next_room) return t("rematch-happened");
  const gone = absentSeats(client);
  const offering = offeringSeats(room).filter((seat) => !gone.includes(seat));
  const silent = room.seats.flatMap((player, seat) =>
    player?.rematch || player?.bot || gone.includes(seat) ? [] : seat,
  );
  const isWaiting = hasOfferedRematch(room) && room.seats.length > 2 && silent.length;
  const news = sentences([
    offering.length && t("rematch-wanted", namesAt(room, offering)),
    isWaiting && t("rematch-waiting", namesAt(room, silent)),
    gone.length && t("rematch-gone", namesAt(room, gone)),
  ]);
  if (news) return news;
  if (hasOfferedRematch(room)) return t("rematch-offered");
  if (room.seat === null) return t("rematch-will-follow");
  return room.rated ? t("rematch-unrated") : "";
}
