/** In a solo game's result: the review of a loss, a win's place on the daily list, the figures, and what to play next. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { DailyPlace } from "../daily-place.js" */
/** @import { Mode } from "../modes/index.js" */
/** @import { RoomContext } from "../part.js" */
/** @import { ResultDetails } from "./result.js" */
import { link } from "../../app/router.js";
import { duration, facts, numeral, sentences } from "../../i18n/format.js";
import { nameCards } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { isUnstored } from "../../solo/saved-games.js";
import { button, el, replaceIfChanged, setText } from "../../ui/element.js";
import { figures } from "../../ui/fields.js";
import { needsServer } from "../../ui/needs-server.js";
import { review } from "../advice/review.js";
import { placeInWords } from "../daily-place.js";
import { playAnother } from "../hud/solo-commands.js";

/**
 * @param {RoomContext} context
 * @param {DailyPlace} place
 * @returns {ResultDetails}
 */
export function soloResult(context, place) {
  const standing = el("p", { class: "daily-place", role: "status" });
  const [totals, offline] = [el("div", { class: "totals" }), el("p", { class: "note", role: "status" })];
  /** @type {ReturnType<typeof review> | undefined} */
  let looking;
  return {
    build(room, { winners }) {
      if (room.seat !== null && !winners.length) looking = review(context.client, room, place);
      standing.classList.toggle("awaited", room.seat !== null && room.daily !== null);
      return [
        looking?.element ?? standing,
        totals,
        el(
          "p",
          { class: "note" },
          facts([nameCards(context.mode, room), room.assisted && t("label-assisted")]),
        ),
        offline,
        whatNext(context, room),
      ];
    },
    update(room) {
      const placing = place.current(room);
      setText(standing, placing ? placeInWords(placing) : "");
      looking?.update();
      // The server's time and score replace the page's.
      replaceIfChanged(totals, [finalFigures(context.mode, room)]);
      setText(offline, offlineInWords(context.client, room));
      offline.hidden = !offline.textContent;
    },
  };
}

/**
 * @param {RoomContext["client"]} client
 * @param {Snapshot} room
 */
const offlineInWords = ({ isAhead, status, savedAs = "" }, { offline, result, moves, seat }) =>
  sentences([
    offline && seat !== null && result?.winners.length && t("offline-result"),
    isAhead && status === "offline" && moves && t("offline-result-waiting"),
    isAhead && status === "offline" && moves && isUnstored(savedAs) && t("offline-keep-tab"),
  ]);

/**
 * @param {Mode} mode
 * @param {Snapshot} room
 */
function finalFigures(mode, { rules, scores, clock, moves }) {
  /** @type {[string, string][]} */
  const pairs = [
    [t("result-time"), duration(clock.elapsed)],
    [t("result-moves"), numeral(moves)],
  ];
  if (mode.isScored(rules)) pairs.unshift([t("scoreboard-score"), numeral(scores[0])]);
  return figures(pairs);
}

/**
 * @param {RoomContext} context
 * @param {Snapshot} room
 */
function whatNext({ client, follow }, room) {
  const watching = room.seat === null;
  const retry = button(watching ? t("result-try-deal") : t("result-try-again"), () =>
    playAnother(client, room, room.deal),
  );
  const next = watching && room.next_room;
  const fresh = next
    ? button(t("result-watch-next"), () => follow(next), "primary")
    : button(t("command-new-deal"), () => playAnother(client, room), "primary");
  const record = room.daily
    ? link(`daily?draw=${room.rules.draw}`, { class: "button" }, t("daily-calendar"))
    : link("stats", { class: "button" }, t("site-statistics"));
  return el("div", { class: "next" }, fresh, el("div", { class: "row" }, retry, needsServer(record)));
}
