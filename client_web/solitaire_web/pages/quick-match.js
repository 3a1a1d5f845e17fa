/** Waiting for a quick match, with a bot on offer if nobody comes. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { go, link, SOCKET_URL, show } from "../app/router.js";
import { chosen } from "../app/solo-options.js";
import { sound } from "../art/sounds.js";
import { facts } from "../i18n/format.js";
import { t } from "../i18n/text.js";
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
  const looking = query.has("again") ? t("quick-looking-again") : t("quick-looking");
  const status = el("p", { role: "status" }, t("connection-entering"));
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
      el("p", { class: "note" }, t("quick-bot-offer")),
      botChoice((opponents) => go("", { type: "create", rules: { draw }, ...opponents })),
    );
  }, OFFER_AFTER_MS);

  const panel = el(
    "section",
    { class: "panel centred" },
    el(
      "div",
      { class: "lead" },
      el("p", { class: "eyebrow" }, facts([t("quick-rated"), t("game-draw", { draw })])),
      el("h1", {}, t("quick-title")),
    ),
    el("div", { class: "seeking", "aria-hidden": "true" }, el("i"), el("i"), el("i")),
    status,
    link("", { class: "button" }, t("quick-cancel")),
    offer,
  );
  return {
    element: el("main", { class: "quick" }, panel),
    isBusy: () => true,
    leave() {
      clearTimeout(offering);
      leaveQueue();
    },
  };
}
