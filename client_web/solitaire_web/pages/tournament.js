/** A tournament: joining it and waiting for a game, its standings and games, and for an organiser, running it. */

/** @import { Tournament } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { readQuery } from "../app/links.js";
import { redirect, replaceAddress, SOCKET_URL, show } from "../app/router.js";
import { alertInTab, nameTab } from "../app/tab-title.js";
import { sound } from "../art/sounds.js";
import { t } from "../i18n/text.js";
import { TournamentClient } from "../net/tournament-client.js";
import { loadSharedParts } from "../room/modes/parts-loader.js";
import { invitation } from "../room/panels/invitation.js";
import { liveGames } from "../tournaments/live-games.js";
import { takeRequest } from "../tournaments/next-game.js";
import { organiserPart } from "../tournaments/organiser.js";
import { ownPart } from "../tournaments/own-part.js";
import { podium } from "../tournaments/podium.js";
import { finishedGames } from "../tournaments/results.js";
import { LEADERS, standings } from "../tournaments/standings.js";
import { keepScreenOn } from "../tournaments/wake-lock.js";
import { describeTournament } from "../tournaments/words.js";
import { el, setText } from "../ui/element.js";
import { problemScreen } from "./problem.js";
import { roomScreen } from "./room.js";

const TICK_MS = 250;
const GAMES = 6;
/** A tab in the background leaves the seat to one that is in view, if there is one. */
const GIVE_WAY_MS = 1500;
/** For as long as a game may still be waiting for its players. */
const NEW_FOR_MS = 20_000;

/**
 * @typedef {object} Section Built once and updated in place, so that focus and typing survive the news.
 * @property {HTMLElement} element
 * @property {(tournament: Tournament) => void} [update] At each change.
 * @property {(tournament: Tournament, now: number) => void} [tick] After that, and as time passes.
 */

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function tournamentScreen({ code }) {
  const left = new AbortController();
  let key = readQuery(location.hash.slice(1)).get("key");
  let isToAsk = takeRequest(code);
  /** A page that has not been waiting goes only to a game that is new, and takes the seat only if it is idle. */
  let isWaiting = false;
  let hasAsked = false;
  const client = new TournamentClient(
    SOCKET_URL,
    identity,
    { code: `/t/${code}`, top: LEADERS, games: GAMES },
    { changed, matched, problem: (why) => setText(problem, why), closed: (why) => show(problemScreen(why)) },
  );
  const [name, about] = [el("bdi", {}, t("tournament-title")), el("p", {}, t("connection-entering"))];
  const problem = el("p", { class: "notice urgent", role: "status" });
  const own = ownPart(client, () => {
    isWaiting = hasAsked = true;
  });
  const [organiser, winners] = [organiserPart(client), podium()];
  /** @type {Section[][]} */
  const columns = [
    [organiser, own, liveGames(left.signal)],
    [standings(client, organiser.remove), finishedGames(client), invitationPanel()],
  ];
  const body = el(
    "div",
    { class: "club-columns", hidden: "" },
    ...columns.map((sections) => el("div", {}, ...sections.map(({ element }) => element))),
  );

  /** @param {Tournament} tournament */
  function changed(tournament) {
    // This also takes the key out of the address bar, where a room full of people could read it.
    replaceAddress(`t/${tournament.code}`);
    nameTab(tournament.name);
    setText(name, tournament.name);
    setText(about, describeTournament(tournament));
    body.hidden = false;
    for (const section of [winners, ...columns.flat()]) section.update?.(tournament);
    tick();
    isWaiting ||= Boolean(tournament.own?.awaits);
    if (key) organiser.presentKey(key);
    if (isToAsk) own.askForGame();
    [key, isToAsk] = [null, false];
  }

  function tick() {
    if (!client.tournament) return;
    for (const section of columns.flat()) section.tick?.(client.tournament, client.now());
  }

  /** @param {string} room */
  function matched(room) {
    const isNew = client.now() < (client.tournament?.own?.since ?? 0) + NEW_FOR_MS;
    if (!isWaiting && !isNew) return;
    hasAsked = false;
    sound("notice");
    if (isWaiting && !document.hidden) return redirect(`r/${room}`);
    alertInTab(t("tournament-game-on"));
    const sit = () => show(roomScreen({ type: "join", room, role: "spectator" }, { sitIfIdle: true }));
    setTimeout(() => left.signal.aborted || sit(), document.hidden ? GIVE_WAY_MS : 0);
  }

  /** A player who goes elsewhere would not hear of their game, and would hand their rival the points. */
  function leave() {
    clearInterval(ticking);
    left.abort();
    if (hasAsked && client.tournament?.own?.awaits) client.sitOutAndClose();
    else client.close();
  }

  loadSharedParts();
  keepScreenOn(left.signal);
  const ticking = setInterval(tick, TICK_MS);
  const top = el("div", { class: "lead" }, el("h1", {}, name), about);
  return {
    element: el("main", { class: "stats club tournament" }, top, winners.element, body, problem),
    isBusy: () => Boolean(client.tournament?.own?.awaits),
    leave,
  };
}

/** @returns {Section} */
function invitationPanel() {
  const invite = invitation(t("tournament-link"), t("tournament-invite-message"));
  const title = el("h2");
  const element = el("section", { class: "panel" }, title, invite.element);
  let isLinked = false;
  return {
    element,
    update({ code, phase, played }) {
      element.hidden = phase === "finished" && !played;
      setText(title, phase === "finished" ? t("tournament-share") : t("club-invite"));
      if (!isLinked) invite.linkTo(`t/${code}`);
      isLinked = true;
    },
  };
}
