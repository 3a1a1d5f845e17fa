/** A tournament for a projector. It goes from the QR code to the podium by itself, and never takes a seat. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { replaceAddress, SOCKET_URL, show } from "../app/router.js";
import { nameTab } from "../app/tab-title.js";
import { facts } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { EVERY_ROW, TournamentClient } from "../net/tournament-client.js";
import { tournamentClock } from "../tournaments/clock.js";
import { podium } from "../tournaments/podium.js";
import { keepScreenOn } from "../tournaments/wake-lock.js";
import { wallArrivals, wallCode } from "../tournaments/wall/entry.js";
import { wallGames } from "../tournaments/wall/games.js";
import { wallStandings } from "../tournaments/wall/standings.js";
import { describeTournament } from "../tournaments/words.js";
import { el, setText } from "../ui/element.js";
import { iconButton } from "../ui/icons.js";
import { problemScreen } from "./problem.js";

const TICK_MS = 250;

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function wallScreen({ code }) {
  const left = new AbortController();
  const client = new TournamentClient(
    SOCKET_URL,
    identity,
    { code: `/t/${code}`, top: EVERY_ROW, games: EVERY_ROW },
    {
      problem: (why) => setText(problem, why),
      closed: (why) => show(problemScreen(why)),
      changed(tournament) {
        replaceAddress(`t/${tournament.code}/wall`);
        nameTab(facts([t("tournament-wall"), tournament.name]));
        setText(name, tournament.name);
        setText(about, describeTournament(tournament));
        arrivals.update(tournament);
        winners.update(tournament);
        tick();
      },
    },
  );
  const [name, about] = [el("bdi", {}, t("tournament-wall")), el("p", {}, t("connection-entering"))];
  const problem = el("p", { class: "notice urgent", role: "status" });
  const [clock, standings, games] = [tournamentClock(), wallStandings(), wallGames(left.signal)];
  const [entry, arrivals, winners] = [wallCode(), wallArrivals(), podium()];
  const noWinner = el("p", { class: "wall-quiet" }, t("tournament-no-winner"));
  const fill = () => document.documentElement.requestFullscreen().catch(() => {});
  const fullScreen = iconButton("expand", t("tournament-full-screen"), fill, "bare");
  fullScreen.hidden = !document.fullscreenEnabled;
  const element = el(
    "main",
    { class: "wall" },
    el(
      "header",
      { class: "wall-header" },
      el("div", {}, el("h1", {}, name), about),
      fullScreen,
      clock.element,
    ),
    entry.element,
    arrivals.element,
    standings.element,
    games.stage,
    games.list,
    el("div", { class: "wall-winners" }, winners.element, noWinner),
    problem,
  );

  function tick() {
    const [{ tournament }, now] = [client, client.now()];
    if (!tournament) return;
    for (const part of [clock, entry, standings, games]) part.tick(tournament, now);
    noWinner.hidden = !winners.element.hidden;
    element.dataset.phase = games.isShowing() ? "playing" : tournament.phase;
  }

  keepScreenOn(left.signal);
  const ticking = setInterval(tick, TICK_MS);
  return {
    element,
    leave() {
      clearInterval(ticking);
      left.abort();
      client.close();
    },
  };
}
