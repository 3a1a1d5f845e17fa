/** Before the deal: the invitation, taking a seat, the host's changes, and getting ready. */

import { importLate } from "../../app/late-imports.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part, VisiblePart } from "../part.js" */
import { sound } from "../../art/sounds.js";
import { describeRoom } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, setHidden, setText } from "../../ui/element.js";
import { showNotice } from "../../ui/floating-notice.js";
import { levelButtons } from "../../ui/levels.js";
import { nameField } from "../../ui/name-field.js";
import { modeOf } from "../modes/index.js";
import {
  facesOnlyBots,
  isPaired,
  isReady,
  isWatchingOwnSeat,
  mayConfigure,
  takenSeats,
  wasRemoved,
} from "../own-seat.js";
import { setupSummary } from "../setup/summary.js";
import { goOnWithout } from "./go-on-without.js";
import { invitation } from "./invitation.js";
import { listingSwitch } from "./spectators.js";
import { waitingStatus } from "./waiting-status.js";

/**
 * It outlasts the other parts, which are built again when the host changes the game.
 * @param {RoomClient} client
 * @param {(room: Snapshot) => boolean} isReadyAutomatic
 * @param {VisiblePart} club What it says of the club that the game counts for.
 * @returns {Part}
 */
export function waitingRoom(client, isReadyAutomatic, club) {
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
  const ready = button(t("waiting-ready"), () => client.sayReady(), "primary");
  const addBot = button(t("waiting-add-bot"), () => offerBots(client));
  /** @type {ReturnType<typeof import("../setup/dialog.js").openSetup> | undefined} */
  let updateSetup;
  const change = button(t("setup-open"), async () => {
    const setup = await importLate(() => import("../setup/dialog.js"));
    if (typeof setup === "string") return showNotice(t("problem-not-fetched"));
    const isWanted =
      change.isConnected && client.room?.phase === "waiting" && !document.querySelector("dialog[open]");
    if (isWanted) updateSetup = client.room && setup.openSetup(client, client.room);
  });
  const shortHanded = button(
    "",
    () => client.room && client.play({ type: "configure", seats: takenSeats(client.room) }),
  );
  const forHost = el("div", { class: "row for-host" }, addBot, change, shortHanded);
  const forFreeSeat = [
    addBot,
    ...invite.element.querySelectorAll("input"),
    ...invite.element.querySelectorAll("button"),
  ];
  const wayOn = el("div", { class: "way-on" }, ready);
  const summary = setupSummary();
  const without = goOnWithout(client, "ready");
  const words = el("div", { class: "lead" }, kind, title, status.element);
  const element = el(
    "div",
    { class: "panel overlay waiting" },
    words,
    without.element,
    invite.element,
    summary.element,
    club.element,
    seatOffer,
    forHost,
    listing.element,
    wayOn,
  );
  /** @type {HTMLElement | null} */
  let nextStep = null;
  let hasInvited = false;

  return {
    element,
    update(room) {
      setHidden(element, room.phase !== "waiting" || (facesOnlyBots(room) && isReadyAutomatic(room)));
      if (element.hidden) return;
      const seatIsFree = room.seats.includes(null);
      seatOffer.hidden = room.seat !== null || !seatIsFree || isWatchingOwnSeat(client) || wasRemoved(client);
      // What a full table has no use for is only dimmed, so that nothing else slides into its place.
      hasInvited = room.seat !== null && (hasInvited || seatIsFree);
      invite.element.hidden = !hasInvited;
      for (const control of forFreeSeat) control.disabled = !seatIsFree;
      wayOn.hidden = room.seat === null || isPaired(room);
      forHost.hidden = !mayConfigure(room);
      const fewer = Math.max(2, Math.min(takenSeats(room), room.seats.length - 1));
      shortHanded.hidden = room.seats.length === 2;
      shortHanded.disabled = fewer !== takenSeats(room);
      setText(shortHanded, t("waiting-short-handed", { count: fewer }));
      ready.disabled = isReady(room);
      setText(kind, describeRoom(modeOf(room), room));
      setText(title, isPaired(room) ? t("waiting-matched") : t("waiting-room", { room: room.room }));
      for (const part of [status, club, summary, invite, without, listing]) part.update(room);
      updateSetup?.(room);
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
