/** Waiting for a quick match, with a bot on offer if nobody comes. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { go, link, redirect, SOCKET_URL, show } from "../app/router.js";
import { readDraw } from "../app/solo-options.js";
import { sound } from "../art/sounds.js";
import { facts } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { seekRival } from "../net/lobby.js";
import { button, el, setText } from "../ui/element.js";
import { offerScreen } from "./offer.js";
import { botChoice } from "./parts/opponents.js";
import { roomScreen } from "./room.js";

const OFFER_AFTER_MS = 4000;

/**
 * @param {Address} address With `again` in its query, the last match was called off.
 * @returns {Screen}
 */
export default function quickMatchScreen({ query, isFresh, leaving }) {
  const draw = readDraw(query);
  /** @param {string} why */
  const notSearching = (why) =>
    offerScreen(t("quick-title"), why, t("offer-quick-start"), `quick?draw=${draw}`);
  if (!isFresh) return notSearching(t("offer-quick"));
  const looking = query.has("again") ? t("quick-looking-again") : t("quick-looking");
  const status = el("p", { role: "status" }, t("connection-entering"));
  const count = el("p", { class: "note searchers", "aria-live": "polite" });
  const offer = el("div", { class: "next", "aria-live": "polite" });

  const leaveQueue = seekRival(SOCKET_URL, identity, draw, {
    problem(why) {
      setText(status, why || looking);
      if (why) setText(count, "");
    },
    counted: (searching) =>
      setText(count, searching ? t("quick-others", { count: searching - 1, draw }) : ""),
    matched(room) {
      sound("notice");
      show(roomScreen({ type: "join", room, role: "player" }));
    },
    replaced: () => show(notSearching(t("quick-replaced"))),
    racing: (room) => show(racingScreen(room, draw)),
  });
  // The next screen may take a moment to come, and a rival found meanwhile would be unwanted.
  leaving.addEventListener("abort", leaveQueue);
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
    el("div", { class: "lead" }, status, count),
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

/**
 * @param {string} room The player's unfinished quick match.
 * @param {1 | 3} draw
 * @returns {Screen}
 */
function racingScreen(room, draw) {
  const panel = el(
    "section",
    { class: "panel centred" },
    el("h1", {}, t("quick-title")),
    el("p", {}, t("quick-racing")),
    el(
      "div",
      { class: "next" },
      link(`r/${room}`, { class: "button primary" }, t("quick-return")),
      button(t("quick-try-again"), () => redirect(`quick?draw=${draw}`)),
    ),
  );
  return { element: el("main", { class: "quick" }, panel) };
}
