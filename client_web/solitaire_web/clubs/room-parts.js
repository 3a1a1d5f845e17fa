/** Clubs in a room: making one of a result, the way back to one, and its calls to other games. */

/** @import { Club, Snapshot } from "../protocol.js" */
/** @import { Part, RoomContext, VisiblePart } from "../room/part.js" */
/** @import { Call } from "./calls.js" */
import { identity } from "../app/identity.js";
import { go, SOCKET_URL } from "../app/router.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { ClubClient } from "../net/club-client.js";
import { button, el, setHidden, setText } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { iconButton } from "../ui/icons.js";
import { answerCall, answerLabel, callAlerts, callsIn } from "./calls.js";
import { rememberClub } from "./known.js";
import { namesOf, sitsAt } from "./words.js";

/** @typedef {Pick<RoomContext, "client" | "say" | "leaving">} Context */

/**
 * @typedef {object} Membership Of the club that the game counts for. Neither is set until the server has said.
 * @property {Club} [club] For a member.
 * @property {boolean} [isOutsider]
 */

/**
 * They last as long as the screen, however the host changes the game.
 * @param {Context} context
 * @returns {{waiting: VisiblePart, result: VisiblePart, notices: Part[]}}
 */
export function inRoom(context) {
  /** @type {Membership} */
  const membership = {};
  return {
    waiting: waitingNote(membership),
    result: resultButton(context, membership),
    notices: [follower(context, membership), callNotice(context, membership)],
  };
}

/**
 * Follows the club, so that the player counts as here.
 * @param {Context} context
 * @param {Membership} membership It keeps this true.
 * @returns {Part}
 */
function follower({ leaving, say }, membership) {
  /** @type {ClubClient | undefined} */
  let client;
  leaving.addEventListener("abort", () => client?.close());

  function changed() {
    membership.isOutsider = !client?.isMember;
    membership.club = client?.isMember ? client.club : undefined;
    if (membership.club) rememberClub(membership.club.club_id, true);
  }

  return {
    update({ club_id: id }) {
      if (id) client ??= new ClubClient(SOCKET_URL, identity, { id }, { changed, closed: changed });
    },
    happened({ club_id }, before) {
      if (club_id && !before.club_id && before.seat !== null) say(t("club-made"));
    },
  };
}

/**
 * @param {Membership} membership
 * @returns {VisiblePart}
 */
function waitingNote(membership) {
  const words = el("p", { class: "note" });
  const back = button(t("club-back"), () => membership.club && go(`c/${membership.club.code}`));
  const element = el("div", { class: "club-note" }, words, back);
  return {
    element,
    update({ club_id, seats, removed }) {
      const { club, isOutsider } = membership;
      element.hidden = !club_id;
      back.hidden = Boolean(isOutsider);
      back.disabled = !club;
      if (!club) return setText(words, isOutsider ? t("club-room-outsider") : "");
      const called = club.members.filter(
        ({ here, player }) =>
          here &&
          !removed.includes(player) &&
          !seats.some((seat) => seat?.player === player) &&
          !isPlaying(club, player),
      );
      if (!seats.includes(null)) setText(words, t("club-room-counts", { name: club.name }));
      else setText(words, called.length ? t("club-room-called", namesOf(called)) : t("club-room-nobody"));
    },
  };
}

/**
 * @param {Context} context
 * @param {Membership} membership
 * @returns {VisiblePart}
 */
function resultButton({ client, leaving }, membership) {
  const errorLine = newErrorLine();
  const press = iconButton("people", "", () => attempt(errorLine, goToClub));
  const element = el("div", { class: "to-club" }, press, errorLine);

  async function goToClub() {
    if (membership.club) return go(`c/${membership.club.code}`);
    // If somebody else has made the club meanwhile, that one is the answer.
    const { answer } = await ask(SOCKET_URL, identity, { type: "create_club", room: client.room?.room });
    if (answer.type === "club" && !leaving.aborted) go(`c/${answer.code}`);
  }

  return {
    element,
    update({ club_id, seat, result }) {
      const isForPlayer = seat !== null && !membership.isOutsider && result?.reason !== "called_off";
      element.hidden = !isForPlayer && !membership.club;
      press.disabled = Boolean(club_id) && !membership.club;
      const label = press.querySelector("span");
      if (label) setText(label, club_id ? t("club-go") : t("club-make"));
    },
  };
}

/**
 * Calls a player who is free to another of the club's games, and one who is in another tab to their turn in this.
 * @param {Context} context
 * @param {Membership} membership
 * @returns {Part}
 */
function callNotice({ client, leaving }, membership) {
  const alert = callAlerts(leaving);
  /** @type {Call | undefined} */
  let call;
  const words = el("span");
  const answer = button("", () => call && answerCall(call), "primary");
  /** @type {Set<string>} */
  const declined = new Set();
  const decline = iconButton("close", t("club-call-dismiss"), () => call && declined.add(call.room), "bare");
  const element = el(
    "p",
    { class: "notice urgent club-call", role: "status", hidden: "" },
    words,
    answer,
    decline,
  );
  return {
    element,
    update(room) {
      const all = membership.club && isFree(room) ? callsIn(membership.club, client.player) : [];
      const calls = all.filter((each) => ![room.room, room.next_room, ...declined].includes(each.room));
      const isAwaited =
        room.rules.no_clock && room.phase === "playing" && room.seat !== null && room.turn === room.seat;
      alert(isAwaited ? [{ room: room.room, isTurn: true, words: t("club-your-turn") }] : calls);
      [call] = calls;
      setHidden(element, !call);
      element.closest(".room")?.classList.toggle("called", Boolean(call));
      setText(words, call?.words ?? "");
      setText(answer, call ? answerLabel(call) : "");
    },
  };
}

/** @type {(club: Club, player: string) => boolean} */
const isPlaying = ({ games }, player) =>
  games.some((game) => game.phase === "playing" && !game.rules.no_clock && sitsAt(game, player));

/** At a result, only watching, or with nobody else in the waiting room. @param {Snapshot} room */
function isFree({ phase, seat, seats }) {
  const isAlone = seats.includes(null) && seats.filter((player) => player && !player.bot).length === 1;
  return phase === "finished" || seat === null || (phase === "waiting" && isAlone);
}
