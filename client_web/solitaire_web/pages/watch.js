/** The games that are on now, a page at a time. */

/** @import { Listing, Live, Seat } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { numeral } from "../i18n/format.js";
import { describeRoom, labelOf } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { followLive } from "../net/lobby.js";
import { isKnown, modeOf } from "../room/modes/index.js";
import { isPerson } from "../room/own-seat.js";
import { el, setText } from "../ui/element.js";
import { newErrorLine, showError } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { reportButton } from "../ui/report.js";

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function watchScreen({ query }) {
  const wanted = Number(/^[1-9]\d{0,5}$/.exec(query.get("page") ?? "") ?? 1);
  const errorLine = newErrorLine();
  const best = link("watch/best", { class: "button primary", hidden: "" }, icon("eye"), t("watch-best"));
  const list = el("ul", { class: "live" });
  const pager = el("nav", { class: "pager", "aria-label": t("pages"), hidden: "" });
  const quiet = el(
    "section",
    { class: "panel centred", hidden: "" },
    el("h2", {}, t("watch-none")),
    el("p", { class: "soft" }, t("watch-none-detail")),
    link("quick", { class: "button primary" }, t("play-quick-match")),
  );
  /** @type {Map<string, ReturnType<typeof tile>>} */
  let tiles = new Map();
  /** @type {Seat[]} */
  let others = [];
  const report = reportButton(() => others);

  /**
   * A game keeps its tile, so that the focus and a press outlast a refresh.
   * @param {Live} live
   * @param {string} player
   */
  function listed({ page, pages, ...live }, player) {
    const rooms = live.rooms.filter(isKnown);
    others = rooms.flatMap(({ seats }) => seats).filter((seat) => isPerson(seat) && seat.player !== player);
    report.hidden = !others.length;
    const { activeElement } = document;
    const before = tiles;
    tiles = new Map(rooms.map((game) => [game.room, before.get(game.room) ?? tile(game)]));
    for (const [room, { element }] of before) if (!tiles.has(room)) element.remove();
    [...tiles.values()].forEach(({ element, update }, index) => {
      update(rooms[index]);
      if (list.children[index] !== element) list.insertBefore(element, list.children[index]);
    });
    if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
    quiet.hidden = rooms.length > 0 || pages > 1;
    best.hidden = list.hidden = !rooms.length;
    pager.hidden = pages === 1;
    const place = t("page-of", { page, pages });
    if (pager.children[1]?.textContent === place) return;
    /** @type {(to: number, label: string) => HTMLElement} */
    const turn = (to, label) =>
      to < 1 || to > pages ? el("span") : link(`watch?page=${to}`, { class: "button" }, label);
    pager.replaceChildren(
      turn(page - 1, t("watch-previous")),
      el("span", {}, place),
      turn(page + 1, t("watch-next")),
    );
  }

  const top = el("div", { class: "headline" }, el("h1", {}, t("site-watch")), best);
  return {
    element: el("main", { class: "stats" }, top, errorLine, list, quiet, pager, report),
    leave: followLive(SOCKET_URL, identity, wanted, { listed, problem: (why) => showError(errorLine, why) }),
  };
}

/** @param {Listing} game */
function tile(game) {
  const watching = el("span");
  const seats = game.seats.map(() => ({
    name: el("bdi"),
    badge: el("small", { class: "badge" }),
    score: el("strong", { class: "score" }),
  }));
  const players = seats.map(({ name, badge, score }, seat) =>
    el("p", { class: `player seat-${seat}` }, name, badge, score),
  );
  const facts = el("p", { class: "note" }, el("span", {}, describeRoom(modeOf(game), game)), watching);
  return {
    element: el("li", {}, link(`r/${game.room}?watch`, { class: "panel" }, ...players, facts)),
    /** @param {Listing} now */
    update(now) {
      seats.forEach(({ name, badge, score }, seat) => {
        setText(name, now.seats[seat].name);
        setText(badge, labelOf(now.seats[seat]));
        score.hidden = !modeOf(now).isScored(now.rules);
        setText(score, numeral(now.scores[seat]));
      });
      setText(watching, t("spectator-count", { count: now.spectators }));
    },
  };
}
