/** Which screen each address shows. */

import { takeTokenFromAddress } from "./app/identity.js";
import { startRouter } from "./app/router.js";
import { homeScreen } from "./pages/home.js";
import { problemScreen } from "./pages/problem.js";
import { roomScreen } from "./pages/room.js";
import { soloScreen } from "./pages/solo.js";
import { withMasthead } from "./ui/masthead.js";

const unreachable = () =>
  problemScreen("This page could not be fetched. Check your connection, then reload.");

startRouter((path, query, request) => {
  if (request) return roomScreen(request);
  if (path.startsWith("r/")) return roomScreen({ type: "join", room: `/${path}` });
  if (path === "solo") return soloScreen(query);
  if (path === "learn") {
    return import("./pages/learn.js").then(
      (page) => withMasthead(path, page.learnScreen(query)),
      unreachable,
    );
  }
  if (path === "more") {
    return import("./pages/more-games.js").then((page) => withMasthead(null, page.moreScreen()), unreachable);
  }
  if (path === "daily") {
    return import("./pages/daily.js").then(
      (page) => withMasthead(null, page.dailyScreen(query)),
      unreachable,
    );
  }
  if (path.startsWith("replay/")) {
    const code = path.slice("replay/".length);
    return import("./pages/replay.js").then((page) => page.replayScreen(code), unreachable);
  }
  if (path === "quick") {
    return import("./pages/quick-match.js").then(
      (page) => withMasthead(null, page.quickScreen(query)),
      unreachable,
    );
  }
  if (path === "watch") {
    return import("./pages/watch.js").then(
      (page) => withMasthead(path, page.watchScreen(query)),
      unreachable,
    );
  }
  if (path === "watch/best")
    return import("./pages/best-game.js").then((page) => page.bestScreen(), unreachable);
  if (path === "leaders") {
    return import("./pages/leaderboard.js").then(
      (page) => withMasthead(path, page.leadersScreen()),
      unreachable,
    );
  }
  if (path === "games") {
    return import("./pages/my-games.js").then(
      (page) => withMasthead("stats", page.gamesScreen(query)),
      unreachable,
    );
  }
  if (path === "stats") {
    const token = takeTokenFromAddress();
    return import("./pages/statistics.js").then(
      (page) => withMasthead(path, page.statsScreen(token)),
      unreachable,
    );
  }
  return withMasthead("", homeScreen());
});
