/** What is special about a quick match: its ratings, why it may change none, and that leaving it loses it. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Part, RoomContext } from "./part.js" */
import { warnBeforeLeaving } from "../app/leaving.js";
import { facts, numeral } from "../i18n/format.js";
import { nameAt, ratingChange } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { el, setText } from "../ui/element.js";
import { absentSeats } from "./absence.js";
import { millisecondsPlayed, secondsUntil } from "./clock.js";
import { warning } from "./hud/notices.js";

/** A reload takes less, and is no news. */
const NOTABLE_ABSENCE_MS = 5000;
/** How far into a race it is still said that it is not rated. */
const OPENING_MS = 8000;

/** A player's new rating, or both for a spectator; or else why there is none. @param {Snapshot} room */
export function ratingNews(room) {
  if (room.unrated) return whyUnrated(room);
  return facts(
    (room.ratings ?? []).map((result, seat) => {
      if (!result) return "";
      const news = { rating: numeral(result.after), change: ratingChange(result.after - result.before) };
      if (room.seat === null) return t("result-rating-of", { ...news, name: nameAt(room, seat) });
      return seat === room.seat ? t("result-rating", news) : "";
    }),
  );
}

/** @param {Snapshot} room */
const whyUnrated = ({ unrated }) => t("rating-unchanged", { why: unrated ?? "" });

/**
 * @param {RoomContext} context
 * @returns {Part}
 */
export function unratedNotice({ client }) {
  const element = el("p", { class: "notice", role: "status" });
  return {
    element,
    update(room) {
      const isOpening = !room.result && millisecondsPlayed(room, client.now()) < OPENING_MS;
      setText(element, room.unrated && isOpening ? whyUnrated(room) : "");
    },
  };
}

/** In place of the offer to claim the win. @param {RoomContext} context */
export const forfeitCountdown = ({ client, announce }) =>
  warning((room) => {
    const [seat] = absentSeats(client, NOTABLE_ABSENCE_MS);
    const { presence } = client;
    const since = presence?.away_since[seat];
    if (room.seat === null || !presence || !since) return "";
    const due = since + presence.claim_after;
    if (room.clock.deadline && room.clock.deadline < due) return ""; // The race will stall first.
    return t("notice-forfeit", { name: nameAt(room, seat), seconds: secondsUntil(due, client.now()) });
  }, announce);

const ratedWarning = () => ({ question: t("leave-question"), detail: t("leave-detail") });

/**
 * @param {RoomContext} context
 * @param {() => {question: string, detail: string}} words
 * @returns {Part}
 */
export function leavingWarning({ client, leaving }, words = ratedWarning) {
  warnBeforeLeaving(() => {
    const { room, status } = client;
    const isUnderWay = room?.phase === "countdown" || room?.phase === "playing";
    if (!isUnderWay || room.seat === null || status === "replaced") return null;
    return { ...words(), yes: t("leave-yes") };
  }, leaving);
  return {};
}
