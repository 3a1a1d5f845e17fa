/** A club's tournaments: holding one, joining one that is on, and the winners. */

/** @import { ClubTournament } from "../protocol.js" */
/** @import { ClubClient } from "../net/club-client.js" */
/** @import { Section } from "../pages/club.js" */
import { go, link } from "../app/router.js";
import { dateOf, facts } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { el } from "../ui/element.js";
import { iconButton } from "../ui/icons.js";
import { longList } from "./long-list.js";
import { namesOf } from "./words.js";

const SHOWN_AT_FIRST = 3;

/**
 * @param {ClubClient} client
 * @returns {Section}
 */
export function clubTournaments(client) {
  const list = el("ul", { class: "club-list" });
  const lines = longList(list, SHOWN_AT_FIRST);
  const hold = iconButton("cup", t("tournament-new"), () => go(`tournaments?club=${client.club?.code}`));
  const element = el(
    "section",
    { class: "panel" },
    el("h2", {}, t("tournament-of-club")),
    list,
    lines.toggle,
    hold,
  );
  return {
    element,
    update({ tournaments = [] }) {
      hold.hidden = !client.isMember;
      list.hidden = !tournaments.length;
      element.hidden = hold.hidden && list.hidden;
      lines.show(tournaments.map(line), (index) => tournaments[index].phase !== "finished");
    },
  };
}

/** @param {ClubTournament} tournament */
function line({ code, name, phase, at, size, winners, has_page }) {
  const isOver = phase === "finished";
  const news = isOver ? t("club-won", namesOf(winners)) : t("tournament-in-club", { phase });
  const about = facts([dateOf(at), size && t("tournament-size", { count: size })]);
  const open = link(`t/${code}`, { class: isOver ? "button" : "button primary" }, t("tournament-open"));
  open.ariaLabel = t("tournament-open-named", { name });
  const words = [el("strong", {}, el("bdi", {}, name)), el("p", {}, news), el("p", { class: "note" }, about)];
  return el("li", {}, el("div", {}, ...words), has_page ? open : "");
}
