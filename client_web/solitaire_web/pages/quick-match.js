/** Waiting for a quick match, with a bot on offer if nobody comes. */

import { identity } from "../app/identity.js";
import { go, link, SOCKET_URL, show } from "../app/router.js";
import { chosen } from "../app/solo-options.js";
/** @import { Address } from "../app/routes.js" */
/** @import { Screen } from "../app/router.js" */
import { sound } from "../art/sounds.js";
import { seekRival } from "../net/lobby.js";
import { el, setText } from "../ui/element.js";
import { botChoice } from "./parts/opponents.js";
import { roomScreen } from "./room.js";

const OFFER_AFTER_MS = 4000;

/**
 * @param {Address} address With `again` in its query, the last match was called off.
 * @returns {Screen}
 */
export default function quickMatchScreen({ query }) {
  const draw = (query.get("draw") ?? chosen("draw")) === "3" ? 3 : 1;
  const looking = query.has("again")
    ? "Your opponent did not turn up. Looking for another…"
    : "Looking for an opponent…";
  const status = el("p", { role: "status" }, "Connecting…");
  const offer = el("div", { class: "next", "aria-live": "polite" });

  const leaveQueue = seekRival(SOCKET_URL, identity, draw, {
    problem: (why) => setText(status, why || looking),
    matched(room) {
      sound("notice");
      show(roomScreen({ type: "join", room, role: "player" }));
    },
  });
  const offering = setTimeout(() => {
    offer.append(
      el("p", { class: "note" }, "Nobody yet. Keep waiting, or play now, unrated."),
      botChoice((opponents) => go("", { type: "create", rules: { draw }, ...opponents })),
    );
  }, OFFER_AFTER_MS);

  const panel = el(
    "section",
    { class: "panel centred" },
    el(
      "div",
      { class: "lead" },
      el("p", { class: "eyebrow" }, `Rated · Draw ${draw}`),
      el("h1", {}, "Quick match"),
    ),
    el("div", { class: "seeking", "aria-hidden": "true" }, el("i"), el("i"), el("i")),
    status,
    link("", { class: "button" }, "Cancel"),
    offer,
  );
  return {
    element: el("main", { class: "quick" }, panel),
    leave() {
      clearTimeout(offering);
      leaveQueue();
    },
  };
}
