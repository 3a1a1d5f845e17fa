/** A pause: asking for one, the cover over the cards, and agreeing to go on. */

/** @import { Pause, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { sound } from "../../art/sounds.js";
import { sentences } from "../../i18n/format.js";
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { button, el, focusOn, setText } from "../../ui/element.js";
import { absentSeats, namesAt } from "../absence.js";
import { pauseIn } from "../clock.js";
import { isInPlay } from "../own-seat.js";
import { countdown } from "./countdown.js";

/**
 * @param {RoomClient} client
 * @returns {Command}
 */
export const pauseCommand = (client) => ({
  label: t("pause-command"),
  icon: "pause",
  keys: ["P"],
  className: "bare pause",
  shown: (room) => isInPlay(room) && !room.rated && !room.tournament,
  enabled: (room) => !pauseIn(room),
  run: () => client.play({ type: "pause", paused: true }),
});

/**
 * @param {RoomContext} context
 * @returns {Part}
 */
export function pauseCover({ client, board }) {
  const title = el("h2", {}, t("pause-title"));
  const status = el("p", { class: "soft", role: "status" });
  const count = countdown(client, "count", (room) => pauseIn(room)?.ends_at);
  const answer = button("", () => client.room && client.play({ type: "pause", paused: agrees(client.room) }));
  const element = el(
    "section",
    { class: "paused", "aria-label": t("pause-title"), hidden: "" },
    el("div", { class: "panel" }, el("div", { class: "heading" }, title, count.element), answer, status),
  );

  /** @param {boolean} isCovered */
  function cover(isCovered) {
    element.hidden = !isCovered;
    board.element.hidden = board.element.inert = isCovered;
    // On the title, so that a key meant for the cards presses no button.
    if (isCovered) focusOn(title);
    else if (client.room?.seat != null) board.element.focus({ preventScroll: true });
  }

  return {
    element,
    update(room) {
      const pause = pauseIn(room);
      if (element.hidden === Boolean(pause)) cover(Boolean(pause));
      count.update(room);
      if (!pause) return;
      answer.hidden = !isInPlay(room);
      answer.className = agrees(room) ? "plain" : "primary";
      setText(answer, agrees(room) ? t("pause-not-yet") : t("pause-go-on"));
      setText(status, sentences([whoPaused(room, pause), ...whoHasAgreed(client, room, pause)]));
    },
    happened({ clock, result }, before) {
      if (!clock || result) return;
      if (clock.pause && !before.clock.pause) sound("notice");
      if (!clock.pause && before.clock.pause) sound("go");
    },
  };
}

/** @param {Snapshot} room */
const agrees = ({ seat, clock }) => seat !== null && Boolean(clock.pause?.agreed.includes(seat));

/**
 * @param {Snapshot} room
 * @param {Pause} pause
 */
const whoPaused = (room, { by }) =>
  by === room.seat ? t("pause-by-you") : t("pause-by", { name: nameAt(room, by) });

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {Pause} pause
 */
function whoHasAgreed(client, room, { agreed, ends_at }) {
  if (ends_at) return [t("pause-ending")];
  const others = room.seats.flatMap((player, seat) =>
    seat === room.seat || player?.bot || player?.resigned ? [] : seat,
  );
  const away = absentSeats(client).filter((seat) => others.includes(seat));
  const here = others.filter((seat) => !away.includes(seat));
  const ready = here.filter((seat) => agreed.includes(seat));
  const silent = here.filter((seat) => !agreed.includes(seat));
  return [
    ready.length && t("pause-agreed", namesAt(room, ready)),
    silent.length && (agreed.length ? t("rematch-waiting", namesAt(room, silent)) : t("pause-rule")),
    away.length && t("pause-away", namesAt(room, away)),
  ];
}
