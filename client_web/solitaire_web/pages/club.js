/** A club: who is here and what is on, the standings, and what has been played. */

/** @import { Club } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { replaceAddress, SOCKET_URL, show } from "../app/router.js";
import { nameTab } from "../app/tab-title.js";
import { announcer } from "../board/announce.js";
import { headToHead } from "../clubs/head-to-head.js";
import { rememberClub } from "../clubs/known.js";
import { openManagement } from "../clubs/manage.js";
import { nextGame } from "../clubs/next-game.js";
import { recentGames } from "../clubs/recent.js";
import { standings } from "../clubs/standings.js";
import { clubTournaments } from "../clubs/tournaments.js";
import { facts } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ClubClient } from "../net/club-client.js";
import { toast } from "../room/hud/notices.js";
import { invitation } from "../room/panels/invitation.js";
import { el, setText } from "../ui/element.js";
import { iconButton } from "../ui/icons.js";
import { problemScreen } from "./problem.js";

/**
 * @typedef {object} Section Built once and updated in place, so that focus and typing survive the club's news.
 * @property {HTMLElement} element
 * @property {(club: Club) => void} update
 */

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function clubScreen({ code, leaving }) {
  const client = new ClubClient(
    SOCKET_URL,
    identity,
    { code: `/c/${code}` },
    { changed, problem: (why) => setText(problem, why), closed: (why) => show(problemScreen(why)) },
  );
  const [name, about] = [el("bdi", {}, t("club-title")), el("p", {}, t("connection-entering"))];
  const problem = el("p", { class: "notice urgent", role: "status" });
  const [message, spoken] = [toast(), announcer()];
  const manage = iconButton("people", t("club-manage"), () => openManagement(client, say));
  manage.hidden = true;
  const columns = [
    [nextGame(client, leaving), standings(client)],
    [headToHead(client), recentGames(), clubTournaments(client), invitationPanel(client)],
  ];
  const body = el(
    "div",
    { class: "club-columns", hidden: "" },
    ...columns.map((sections) => el("div", {}, ...sections.map(({ element }) => element))),
  );

  /** @param {string} words */
  function say(words) {
    message.say(words);
    spoken.say(words);
  }

  /** @param {Club} club */
  function changed(club) {
    replaceAddress(`c/${club.code}`);
    rememberClub(club.club_id, client.isMember);
    nameTab(club.name);
    setText(name, club.name);
    const played = t("club-played", { count: club.played });
    setText(about, facts([t("club-size", { count: club.members.length }), played]));
    manage.hidden = !client.isMember;
    body.hidden = false;
    for (const section of columns.flat()) section.update(club);
  }

  // The next screen may take a moment to come, and news of this one would rewrite its address.
  leaving.addEventListener("abort", () => client.close());
  const top = el(
    "div",
    { class: "headline" },
    el("div", { class: "lead" }, el("h1", {}, name), about),
    manage,
  );
  return {
    element: el("main", { class: "stats club" }, top, body, message.element, problem, spoken.element),
  };
}

/**
 * @param {ClubClient} client
 * @returns {Section}
 */
function invitationPanel(client) {
  const invite = invitation(t("club-link"), t("club-invite-message"));
  const element = el(
    "section",
    { class: "panel" },
    el(
      "div",
      { class: "lead" },
      el("h2", {}, t("club-invite")),
      el("p", { class: "note" }, t("club-invite-about")),
    ),
    invite.element,
  );
  let shown = "";
  return {
    element,
    update({ code }) {
      element.hidden = !client.isMember;
      if (code !== shown) invite.linkTo(`c/${code}`);
      shown = code;
    },
  };
}
