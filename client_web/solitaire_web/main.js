/** Which screen each address shows. */

import { homeScreen } from "./screens/home.js";
import { problemScreen } from "./screens/problem.js";
import { roomScreen } from "./screens/room.js";
import { withMasthead } from "./screens/site.js";
import { soloScreen } from "./screens/solo.js";
import { takeTokenFromAddress } from "./ui/identity.js";
import { startRouter } from "./ui/router.js";

const unreachable = () =>
  problemScreen("This page could not be fetched. Check your connection, then reload.");

startRouter((path, query, entry) => {
  if (entry) return roomScreen(entry);
  if (path.startsWith("r/")) return roomScreen({ type: "join", room: `/${path}` });
  if (path === "solo") return soloScreen(query);
  if (path === "learn") {
    return import("./screens/learn.js").then(
      (page) => withMasthead(path, page.learnScreen(query)),
      unreachable,
    );
  }
  if (path === "more") {
    return import("./screens/more.js").then((page) => withMasthead(null, page.moreScreen()), unreachable);
  }
  if (path === "daily") {
    return import("./screens/daily.js").then(
      (page) => withMasthead(null, page.dailyScreen(query)),
      unreachable,
    );
  }
  if (path.startsWith("replay/")) {
    const code = path.slice("replay/".length);
    return import("./screens/replay.js").then((page) => page.replayScreen(code), unreachable);
  }
  if (path === "quick") {
    return import("./screens/quick.js").then(
      (page) => withMasthead(null, page.quickScreen(query)),
      unreachable,
    );
  }
  if (path === "watch") {
    return import("./screens/watch.js").then(
      (page) => withMasthead(path, page.watchScreen(query)),
      unreachable,
    );
  }
  if (path === "watch/best")
    return import("./screens/best.js").then((page) => page.bestScreen(), unreachable);
  if (path === "leaders") {
    return import("./screens/leaders.js").then(
      (page) => withMasthead(path, page.leadersScreen()),
      unreachable,
    );
  }
  if (path === "games") {
    return import("./screens/games.js").then(
      (page) => withMasthead("stats", page.gamesScreen(query)),
      unreachable,
    );
  }
  if (path === "stats") {
    const token = takeTokenFromAddress();
    return import("./screens/stats.js").then(
      (page) => withMasthead(path, page.statsScreen(token)),
      unreachable,
    );
  }
  return withMasthead("", homeScreen());
});
