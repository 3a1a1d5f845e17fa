/** Before the deal: the invitation, taking a seat, getting ready, and the countdown. */

/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { sound } from "../../art/sounds.js";
import { numeral } from "../../i18n/format.js";
import { describeRoom } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/element.js";
import { levelButtons } from "../../ui/levels.js";
import { nameField } from "../../ui/name-field.js";
import { secondsUntil } from "../clock.js";
import { facesOnlyBots, isQuickMatch, isWatchingOwnSeat } from "../own-seat.js";
import { goOnWithout } from "./go-on-without.js";
import { invitation } from "./invitation.js";
import { listingSwitch } from "./spectators.js";
import { waitingStatus } from "./waiting-status.js";

/**
 * @param {RoomContext} context
 * @returns {Part}
 */
export function waitingRoom({ client, mode }) {
  const [kind, title] = [el("p", { class: "eyebrow" }), el("h2")];
  const status = waitingStatus(client);
  const invite = invitation(t("invite-link"), t("invite-message"));
  const listing = listingSwitch(client);
  const seatOffer = el(
    "form",
    { class: "row" },
    nameField(),
    el("button", { class: "primary" }, t("waiting-take-seat")),
  );
  seatOffer.addEventListener("submit", (event) => {
    event.preventDefault();
    client.sit();
  });
  const ready = button(t("waiting-ready"), () => client.play({ type: "ready" }), "primary");
  const addBot = button(t("waiting-add-bot"), () => offerBots(client));
  const buttons = el("div", { class: "row" }, ready, addBot);
  const without = goOnWithout(client, "ready");
  const words = el("div", { class: "lead" }, kind, title, status.element);
  const element = el(
    "div",
    { class: "panel overlay waiting" },
    words,
    invite.element,
    seatOffer,
    buttons,
    without.element,
    listing.element,
  );
  /** @type {HTMLElement | null} */
  let nextStep = null;

  return {
    element,
    update(room) {
      element.hidden = room.phase !== "waiting" || facesOnlyBots(room);
      if (element.hidden) return;
      const seatIsFree = room.seats.includes(null);
      seatOffer.hidden = room.seat !== null || !seatIsFree || isWatchingOwnSeat(client);
      invite.element.hidden = room.seat === null || !seatIsFree;
      buttons.hidden = room.seat === null || isQuickMatch(room);
      addBot.hidden = room.seat !== 0 || !seatIsFree;
      ready.disabled = room.seat !== null && Boolean(room.seats[room.seat]?.ready);
      setText(kind, describeRoom(mode, room));
      setText(title, isQuickMatch(room) ? t("waiting-matched") : t("waiting-room", { room: room.room }));
      for (const part of [status, invite, without, listing]) part.update(room);
      const step = seatOffer.hidden ? ready : seatOffer.querySelector("button");
      if (step !== nextStep) step?.focus({ preventScroll: true });
      nextStep = step;
    },
    happened(event, room) {
      if (event.action === "sit" && event.seat !== room.seat) sound("notice");
    },
  };
}

/** @param {RoomClient} client */
function offerBots(client) {
  const dialog = openDialog(
    t("waiting-bot-title"),
    levelButtons((level) => {
      dialog.close();
      client.play({ type: "add_bot", level });
    }),
  );
}

/**
 * @param {RoomClient} client
 * @returns {Part}
 */
export function countdown(client) {
  const element = el("div", { class: "overlay countdown", role: "timer", "aria-live": "assertive" });
  return {
    element,
    update({ phase, clock }) {
      element.hidden = phase !== "countdown";
      const count = numeral(Math.max(1, secondsUntil(clock.deadline ?? 0, client.now())));
      if (element.hidden || element.textContent === count) return;
      element.replaceChildren(el("span", {}, count));
      sound("tick");
    },
    happened({ phase }) {
      if (phase === "playing") sound("go");
    },
  };
}
