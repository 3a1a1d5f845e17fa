/** What the bar above the table can hold, besides name plates: the clock, a solo game's figures, and its deal. */

/** @import { Rules, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../part.js" */
import { link, urlOf } from "../../app/router.js";
import { dealPath } from "../../app/solo-options.js";
import { dayInWords, duration, facts, numeral } from "../../i18n/format.js";
import { describeRules } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { shortName, USUAL_GAME } from "../../rules/games.js";
import { openDialog } from "../../ui/dialog.js";
import { el, setText } from "../../ui/element.js";
import { linkField, shareButton } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";
import { needsServer } from "../../ui/needs-server.js";
import { millisecondsPlayed } from "../clock.js";

/**
 * A figure with a caption under it.
 * @param {string} className
 * @param {(room: Snapshot) => [figure: string, caption: string]} read
 * @returns {Part}
 */
function readout(className, read) {
  const [figure, caption] = [el("strong", { class: className }), el("small")];
  return {
    element: el("div", { class: "readout" }, figure, caption),
    update(room) {
      const [value, words] = read(room);
      setText(figure, value);
      setText(caption, words);
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {string} caption For when nobody is watching.
 */
export const clockReadout = (client, caption) =>
  readout("clock", (room) => {
    const count = client.presence?.spectators;
    const usual = count ? t("spectator-count", { count }) : caption;
    return [
      room.rules.no_clock ? t("scoreboard-no-clock") : duration(millisecondsPlayed(room, client.now())),
      client.status === "offline" && room.mode === "solo" ? t("offline-now") : usual,
    ];
  });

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
