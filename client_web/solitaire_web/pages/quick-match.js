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
import { loadSharedParts } from "../room/modes/parts-loader.js";
import { button, el, focusOn, setText } from "../ui/element.js";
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
  const again = `quick?draw=${draw}`;
  if (!isFresh) return offerScreen(t("quick-title"), t("offer-quick"), t("offer-quick-start"), again);
  loadSharedParts(); // A match is called off unless its players are ready within seconds.
  const looking = query.has("again") ? t("quick-looking-again") : t("quick-looking");
  const status = el("p", { role: "status" }, t("connection-entering"));
  const count = el("p", { class: "note searchers", "aria-live": "polite" });
  const offer = el("div", { class: "next", "aria-live": "polite" });
  let isSearching = true;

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
    replaced: () =>
      stop(
        t("quick-replaced"),
        button(t("offer-quick-start"), () => redirect(again), "primary"),
        link("", { class: "button" }, t("problem-back")),
      ),
    barred: (why) => stop(why, link("", { class: "button" }, t("problem-back"))),
    racing: (room) =>
      stop(
        t("quick-racing"),
        link(`r/${room}`, { class: "button primary" }, t("quick-return")),
        button(t("quick-try-again"), () => redirect(again)),
      ),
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

  /**
   * The server has ended the search, or would not begin it.
   * @param {string} why
   * @param {HTMLElement[]} choices
   */
  function stop(why, ...choices) {
    isSearching = false;
    const reason = el("p", {}, why);
    panel.replaceChildren(el("h1", {}, t("quick-title")), reason, el("div", { class: "next" }, ...choices));
    focusOn(reason);
  }

  return {
    element: el("main", { class: "quick" }, panel),
    isBusy: () => isSearching,
    leave() {
      clearTimeout(offering);
      leaveQueue();
    },
  };
}
