/** After a race: the running tally, and agreeing on another. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { go } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { allOf, facts, numeral } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { button, el, setText } from "../../ui/element.js";
import { hasOfferedRematch, isQuickMatch } from "../own-seat.js";

/**
 * @param {RoomContext} context
 * @param {string} newGameLabel
 * @returns {Required<Pick<Part, "element" | "update">>}
 */
export function rematch({ client, follow }, newGameLabel) {
  const tally = el("p", { class: "series" });
  const status = el("p", { class: "note", role: "status" });
  const offer = button(t("rematch-offer"), press, "primary");
  const fresh = button("", () => client.room && startAnother(client.room));
  let rivalOffered = false;

  function press() {
    const room = client.room;
    if (room?.next_room) follow(room.next_room);
    else if (room) client.play({ type: "rematch", offer: !hasOfferedRematch(room) });
  }

  return {
    element: el("div", { class: "next" }, tally, el("div", { class: "row" }, offer, fresh), status),
    update(room) {
      const offering = room.seats.flatMap((player, seat) =>
        player?.rematch && !player.bot && seat !== room.seat ? player.name : [],
      );
      if (offering.length && !rivalOffered) sound("notice");
      rivalOffered = offering.length > 0;
      offer.hidden = room.seat === null && !room.next_room;
      offer.className = hasOfferedRematch(room) && !room.next_room ? "plain" : "primary";
      setText(fresh, isQuickMatch(room) ? t("rematch-new-opponent") : newGameLabel);
      setText(offer, offerLabel(room, rivalOffered));
      setText(tally, t("rematch-wins", { wins: facts(winsInWords(room)) }));
      setText(status, standing(client, room, offering));
    },
  };
}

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
 * @param {string[]} offering The names of the others who want another game.
 */
function standing({ presence }, room, offering) {
  if (room.next_room) return t("rematch-happened");
  if (offering.length) return t("rematch-wanted", { names: allOf(offering), count: offering.length });
  const gone = presence?.away_since.findIndex((since) => since !== null) ?? -1;
  if (gone >= 0) return t("rematch-gone", { name: nameAt(room, gone) });
  if (hasOfferedRematch(room)) return t("rematch-offered");
  if (room.seat === null) return t("rematch-will-follow");
  return room.rated ? t("rematch-unrated") : "";
}
