/** Before the deal: the invitation, taking a seat, getting ready, and the countdown. */

import { nameField } from "../../app/identity.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../../pages/room.js" */
import { sound } from "../../art/sounds.js";
import { describeRoom, secondsUntil, together } from "../../i18n/phrases.js";
import { button, el, setText } from "../../ui/element.js";
import { invitation } from "./invitation.js";
import { listingSwitch } from "./spectators.js";

/**
 * @param {RoomClient} client
 * @returns {Part}
 */
export function waitingRoom(client) {
  const [kind, title] = [el("p", { class: "eyebrow" }), el("h2")];
  const status = el("p", { class: "soft", role: "status" });
  const invite = invitation("Invite link", "Race me at Double Solitaire");
  const listing = listingSwitch(client);
  const seatOffer = el(
    "form",
    { class: "row" },
    nameField(),
    el("button", { class: "primary" }, "Take the seat"),
  );
  seatOffer.addEventListener("submit", (event) => {
    event.preventDefault();
    client.sit();
  });
  const ready = button("Ready", () => client.play({ type: "ready" }), "primary");
  const words = el("div", { class: "lead" }, kind, title, status);
  const element = el(
    "div",
    { class: "panel overlay waiting" },
    words,
    invite.element,
    seatOffer,
    ready,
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
      seatOffer.hidden = room.seat !== null || !seatIsFree;
      invite.element.hidden = room.seat === null || !seatIsFree;
      ready.hidden = room.seat === null || room.rated;
      ready.disabled = room.seat !== null && Boolean(room.seats[room.seat]?.ready);
      setText(kind, describeRoom(room));
      setText(title, room.rated ? "Opponent found" : `Room ${room.room}`);
      setText(status, waitingFor(room));
      invite.update(room);
      listing.update(room);
      const step = seatOffer.hidden ? ready : seatOffer.querySelector("button");
      if (step !== nextStep) step?.focus({ preventScroll: true });
      nextStep = step;
    },
    happened(event, room) {
      if (event.action === "sit" && event.seat !== room.seat) sound("notice");
    },
  };
}

/** @param {Snapshot} room */
export const facesOnlyBots = ({ seat, seats }) =>
  seat !== null && seats.every((player, index) => index === seat || player?.bot);

/** @param {Snapshot} room */
function waitingFor({ seats, seat, rated }) {
  const free = seats.filter((player) => !player).length;
  if (free && seat === null) return "A seat is free. Take it, or stay and watch.";
  if (free) return `Send this link to ${free === 1 ? "a friend" : `${free} friends`}.`;
  if (seat !== null && !seats[seat]?.ready && !rated)
    return "Everyone is here. The cards are dealt when all are ready.";
  const late = seats.flatMap((player) => (player && !player.ready ? player.name : []));
  return `Waiting for ${together(late)} to get ready.`;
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
      const count = String(Math.max(1, secondsUntil(clock.deadline ?? 0, client.now())));
      if (element.hidden || element.textContent === count) return;
      element.replaceChildren(el("span", {}, count));
      sound("tick");
    },
    happened({ phase }, before) {
      if (phase === "playing" && before.mode !== "solo") sound("go");
    },
  };
}
