/** A tournament in one of its rooms: the player's place and the time left, and the way on after the game. */

/** @import { Snapshot, Tournament } from "../protocol.js" */
/** @import { Part, RoomContext, VisiblePart } from "../room/part.js" */
import { redirect } from "../app/router.js";
import { facts } from "../i18n/format.js";
import { isolated, t } from "../i18n/text.js";
import { leavingWarning } from "../room/rated.js";
import { button, el, setText } from "../ui/element.js";
import { goForNextGame } from "./next-game.js";
import { clockInWords, describePlace, isOutOfTime } from "./words.js";

/**
 * They follow it on the room's own connection, since a whole school may share one address and its limit.
 * @param {RoomContext} context
 * @param {string} code
 * @returns {{standing: Part, panel: VisiblePart, notice: Part}}
 */
export function inRoom(context, code) {
  const { client } = context;
  /** @type {Tournament | undefined} */
  let tournament;
  let isFollowing = false;
  const line = el("p", { class: "match-standing" }, t("tournament-title"));
  const [place, note] = [el("p", { class: "series" }), el("p", { class: "note" })];
  const next = button(t("tournament-next"), () => goForNextGame(code), "primary");
  const back = button(t("tournament-standings"), () => redirect(`t/${code}`));
  const element = el(
    "div",
    { class: "next tournament-next" },
    place,
    el("div", { class: "row" }, back, next),
    note,
  );

  const timeLeft = () => (tournament ? clockInWords(tournament, client.now()) : "");

  /** Not before the countdown, so that it holds up nobody's Ready. @param {Snapshot} room */
  function follow({ phase }) {
    if (isFollowing || phase === "waiting") return;
    isFollowing = true;
    client.alsoFollow({ type: "join_tournament", code, role: "spectator", top: 0 }, (message) => {
      if (message.type === "tournament") tournament = message;
    });
  }

  /** @param {Snapshot} room */
  function updatePanel({ seat, room, result }) {
    const own = tournament?.own;
    const isOver =
      tournament && (isOutOfTime(tournament, client.now()) || own?.standing.status === "removed");
    next.hidden = seat === null || Boolean(isOver);
    back.className = next.hidden ? "primary" : "plain";
    const isNoShow = result?.reason === "called_off" && !result.by_organiser;
    const hasMissed = isNoShow && seat !== null && !result.winners.includes(seat);
    setText(next, hasMissed ? t("tournament-return") : t("tournament-next"));
    // Until this game has been counted, the place is the old one.
    setText(place, tournament && own?.room !== room ? describePlace(tournament) : "");
    setText(note, timeLeft());
  }

  return {
    standing: {
      element: line,
      update(room) {
        follow(room);
        if (!tournament) return;
        setText(line, facts([describePlace(tournament) || isolated(tournament.name), timeLeft()]));
      },
    },
    panel: { element, update: updatePanel },
    notice: leavingWarning(context, () => ({
      question: t("tournament-leave-question"),
      detail: t("tournament-leave-detail"),
    })),
  };
}
