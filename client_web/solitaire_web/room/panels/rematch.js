/** After a race: the running tally, and agreeing on another, or on the next round of a match. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Params } from "../../i18n/text.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext, VisiblePart } from "../part.js" */
import { go } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { facts, numeral, sentences } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { goalOf, isMidMatch } from "../../net/room-state.js";
import { button, el, setHidden, setText } from "../../ui/element.js";
import { absentSeats, namesAt } from "../absence.js";
import { hasOfferedRematch, isQuickMatch } from "../own-seat.js";
import { goOnWithout } from "./go-on-without.js";

/**
 * @param {RoomContext} context
 * @param {string} newGameLabel
 * @returns {{panel: VisiblePart, notice: Part}} The notice stands in for the panel while
 *   the result is put aside.
 */
export function rematch({ client, follow, toClub }, newGameLabel) {
  const tally = el("p", { class: "series" });
  const status = el("p", { class: "note", role: "status" });
  const offer = button("", press, "primary");
  const fresh = button("", () => client.room && startAnother(client.room));
  const without = goOnWithout(client, "rematch");
  const buttons = el("div", { class: "row" }, without.element, offer);
  const elsewhere = el("div", { class: "row elsewhere" }, fresh, toClub?.element ?? "");
  const element = el("div", { class: "next" }, tally, buttons, elsewhere, status);
  const news = el("span");
  const accept = button("", press, "primary");
  const notice = el("p", { class: "notice urgent", role: "status", hidden: "" }, news, accept);
  let rivalOffered = false;

  function press() {
    const room = client.room;
    if (room?.next_room) follow(room.next_room);
    else if (room) client.play({ type: "rematch", offer: !hasOfferedRematch(room) });
  }

  /** @param {Snapshot} room */
  function updatePanel(room) {
    const [offering, words] = [offeringSeats(room), wordsFor(room)];
    if (offering.length && !rivalOffered) sound("notice");
    rivalOffered = offering.length > 0;
    without.update(room);
    toClub?.update(room);
    const withdraws = hasOfferedRematch(room) && !room.next_room;
    const canWait = withdraws || without.element.hidden || room.rules.no_clock;
    offer.hidden = room.seat === null ? !room.next_room : !canWait;
    offer.className = withdraws ? "plain" : "primary";
    tally.hidden = Boolean(room.match) || !room.series.some(Boolean);
    fresh.hidden = isMidMatch(room) || room.source === "club";
    setText(fresh, isQuickMatch(room) ? t("rematch-new-opponent") : newGameLabel);
    setText(offer, offerLabel(room, words, rivalOffered));
    setText(tally, t("rematch-wins", { wins: facts(winsInWords(room)) }));
    setText(status, sentences([standing(client, room, words), room.adjusts && t("head-starts-adjust")]));
  }

  /** @param {Snapshot} room */
  function updateNotice(room) {
    const offering = offeringSeats(room);
    const isAsked = offering.length && room.seat !== null && !hasOfferedRematch(room) && !room.next_room;
    setHidden(notice, !(isAsked && element.closest(".put-aside")));
    if (notice.hidden) return setText(news, "");
    const words = wordsFor(room);
    setText(news, words.wanted(namesAt(room, offering)));
    setText(accept, words.accept);
  }

  return { panel: { element, update: updatePanel }, notice: { element: notice, update: updateNotice } };
}

/** @param {Snapshot} room */
function wordsFor(room) {
  if (isMidMatch(room))
    return {
      offer: t("round-next"),
      accept: t("round-next"),
      withdraw: t("round-withdraw"),
      go: t("round-go"),
      wanted: (/** @type {Params} */ who) => t("round-wanted", who),
      offered: t("round-offered"),
      happened: t("round-happened"),
      willFollow: t("round-will-follow"),
    };
  return {
    offer: t("rematch-offer"),
    accept: t("rematch-accept"),
    withdraw: t("rematch-withdraw"),
    go: t("rematch-go"),
    wanted: (/** @type {Params} */ who) => t("rematch-wanted", who),
    offered: t("rematch-offered"),
    happened: t("rematch-happened"),
    willFollow: t("rematch-will-follow"),
  };
}

/** @typedef {ReturnType<typeof wordsFor>} Words */

/** The other people who want another game. @param {Snapshot} room */
const offeringSeats = (room) =>
  room.seats.flatMap((player, seat) => (player?.rematch && !player.bot && seat !== room.seat ? seat : []));

/**
 * Another game of the same kind, with the same bots, house rules and goal.
 * @param {Snapshot} room
 */
function startAnother(room) {
  const { mode, rules, seats } = room;
  if (isQuickMatch(room)) return go(`quick?draw=${rules.draw}`);
  const levels = seats.flatMap((player) => player?.bot ?? []);
  const bots = { bot: levels[0], bots: levels.length || null };
  const house = { match: goalOf(room), handicap: headStartsAsHost(room) };
  go("", { type: "create", mode, rules, seats: seats.length, ...bots, ...house });
}

/** In a new room, the player has the first seat and the bots the last. @param {Snapshot} room */
function headStartsAsHost({ seat, seats, handicap }) {
  if (seat === null || !handicap.length) return null;
  const place = (/** @type {number} */ index) => (index === seat ? 0 : seats[index]?.bot ? 2 : 1);
  return [...seats.keys()].sort((a, b) => place(a) - place(b)).map((index) => handicap[index]);
}

/**
 * With more than two players, only those who have won; in brackets, since bots' names end in numbers there.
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
 * @param {Words} words
 * @param {boolean} rivalOffered
 */
function offerLabel(room, words, rivalOffered) {
  if (room.next_room) return words.go;
  if (hasOfferedRematch(room)) return words.withdraw;
  return rivalOffered ? words.accept : words.offer;
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {Words} words
 */
function standing(client, room, words) {
  if (room.next_room) return words.happened;
  // With no clock, whoever is away is expected back.
  const gone = room.rules.no_clock ? [] : absentSeats(client);
  const offering = offeringSeats(room).filter((seat) => !gone.includes(seat));
  const silent = room.seats.flatMap((player, seat) =>
    player?.rematch || player?.bot || gone.includes(seat) ? [] : seat,
  );
  const isWaiting = hasOfferedRematch(room) && room.seats.length > 2 && silent.length;
  const news = sentences([
    offering.length && words.wanted(namesAt(room, offering)),
    isWaiting && t("rematch-waiting", namesAt(room, silent)),
    gone.length && t("rematch-gone", namesAt(room, gone)),
  ]);
  if (hasOfferedRematch(room))
    return sentences([news || words.offered, room.rules.no_clock && t("rematch-stands")]);
  if (news) return news;
  if (room.seat === null) return words.willFollow;
  if (room.match?.winners) return t("rematch-new-match");
  return room.rated ? t("rematch-unrated") : "";
}
