/** What the bar above a solo table holds besides the clock: the score, the moves and the deal. */

/** @import { Rules, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../part.js" */
import { link, urlOf } from "../../app/router.js";
import { dealPath } from "../../app/solo-options.js";
import { dayInWords, facts, numeral } from "../../i18n/format.js";
import { describeRules } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { shortName, USUAL_GAME } from "../../rules/games.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { linkField, shareButton } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";
import { needsServer } from "../../ui/needs-server.js";
import { millisecondsPlayed } from "../clock.js";
import { readout } from "./scoreboard.js";

export const movesReadout = () =>
  readout("moves", ({ moves }) => [numeral(moves), t("scoreboard-moves", { count: moves })]);

/**
 * @param {RoomClient} client
 * @param {Rules} rules
 */
export function scoreReadout(client, { scoring }) {
  const caption = scoring === "vegas" ? t("scoreboard-vegas") : t("scoreboard-score");
  return readout("score", (room) => [numeral(soloScore(room, client.now())), caption]);
}

/**
 * The server charges for time only with each command, so the page counts what has fallen due since.
 * @param {Snapshot} room
 * @param {number} now
 */
function soloScore(room, now) {
  if (!room.rules.timed || room.phase !== "playing") return room.scores[0];
  const periods = Math.floor(millisecondsPlayed(room, now) / 10_000) - Math.floor(room.scored_at / 10);
  return Math.max(0, room.scores[0] - 2 * Math.max(0, periods));
}

/**
 * @param {Snapshot} room
 * @returns {Part}
 */
export function dealButton({ deal, rules }) {
  const number = numeral(deal ?? 0);
  function share() {
    if (deal === null) return;
    const address = urlOf(dealPath(deal, rules));
    openDialog(
      t("deal-numbered", { deal: number }),
      el(
        "p",
        { class: "soft" },
        facts([shortName(rules), rules.game === USUAL_GAME && describeRules(rules)]),
      ),
      el("p", {}, t("share-deal-detail")),
      linkField(t("share-deal-link"), address).element,
      shareButton(t("share-deal-message"), () => address),
    );
  }
  const element = iconButton("link", t("deal-number", { deal: number }), share, "deal");
  element.setAttribute("aria-label", t("scoreboard-share-deal", { deal: number }));
  element.hidden = deal === null;
  return { element };
}

/**
 * @param {string} day
 * @param {number} draw
 * @returns {Part}
 */
export function dailyLink(day, draw) {
  const words = t("scoreboard-daily", { day: dayInWords(day, { day: "numeric", month: "short" }) });
  const element = link(
    `daily?draw=${draw}`,
    { class: "button deal" },
    icon("calendar"),
    el("span", {}, words),
  );
  return { element: needsServer(element) };
}
