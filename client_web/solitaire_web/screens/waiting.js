/** Before the deal: the invitation, taking a seat, getting ready, and the countdown. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Visit } from "../net/visit.js" */
/** @import { Part } from "./room.js" */
import { button, el, field, setText } from "../ui/element.js";
import { nameField } from "../ui/identity.js";
import { urlOf } from "../ui/router.js";
import { secondsUntil } from "./words.js";

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function waitingRoom(visit) {
  const title = el("h1");
  const status = el("p", { role: "status" });
  const invite = invitation();
  const sit = button("Take the seat", () => visit.sit(), "primary");
  const seatOffer = el("div", { class: "row" }, nameField(), sit);
  const ready = button("Ready", () => visit.play({ type: "ready" }), "primary");
  const element = el("section", { class: "panel overlay" }, title, status, invite.element, seatOffer, ready);
  return {
    element,
    update(room) {
      element.hidden = room.phase !== "waiting";
      seatOffer.hidden = room.seat !== null || !room.seats.includes(null);
      invite.element.hidden = !seatOffer.hidden;
      ready.hidden = room.seat === null;
      ready.disabled = room.seat !== null && Boolean(room.seats[room.seat]?.ready);
      setText(title, `Room ${room.room}`);
      setText(status, waitingFor(room));
      invite.update(room);
    },
  };
}

/** @param {Snapshot} room */
function waitingFor({ seats, seat }) {
  if (seats.includes(null)) {
    return seat === null ? "A seat is free. Take it, or stay and watch." : "Send this link to a friend.";
  }
  if (seat !== null && !seats[seat]?.ready)
    return "Everyone is here. The cards are dealt when all are ready.";
  const late = seats.flatMap((player) => (player && !player.ready ? player.name : []));
  return `Waiting for ${late.join(" and ")} to get ready.`;
}

/** @returns {Part} */
function invitation() {
  const link = el("input", { readonly: "" });
  const copy = button("Copy", () => {
    link.select();
    // The newer clipboard API is missing on plain http, which is how a home network serves the page.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  });
  return {
    element: el("div", { class: "row invite" }, field("Invite link", link), copy),
    update(room) {
      link.setAttribute("value", urlOf(`r/${room.room}`));
    },
  };
}

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function countdown(visit) {
  const element = el("div", { class: "overlay countdown", role: "timer" });
  return {
    element,
    update({ phase, clock }) {
      element.hidden = phase !== "countdown";
      if (!element.hidden)
        setText(element, String(Math.max(1, secondsUntil(clock.deadline ?? 0, visit.now()))));
    },
  };
}
