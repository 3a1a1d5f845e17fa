import { isScreenBusy, startRouter } from "./app/router.js";
import { loadFirstPage, loadSoloPlay, screenFor } from "./app/routes.js";
import { reloadAfterUpgrades } from "./app/upgrade.js";
import { LOCALE } from "./i18n/language.js";
import { loadCatalogue } from "./i18n/text.js";
import { guardDoubleClicks } from "./ui/double-clicks.js";

// Until "started", an error has app/retry-load.js load the page again. At its last try, the router explains instead.
const isLastTry = history.state?.triesLeft === 0;
if (!document.styleSheets[0]?.cssRules.length) throw new Error("The style sheet has not come.");
await Promise.all([loadCatalogue(), loadFirstPage().catch((error) => isLastTry || Promise.reject(error))]);
dispatchEvent(new Event("started"));

guardDoubleClicks();
startRouter(screenFor);
reloadAfterUpgrades(isScreenBusy);

await loadSoloPlay();
// Home has brought it. If that failed, the games wait for the next load.
import("./solo/background.js").then(
  ({ sendSavedGames }) => sendSavedGames(),
  () => {},
);
// Only HTTPS and localhost have service workers, and a browser's settings may refuse one. The page works without.
navigator.serviceWorker?.register(`service-worker.js?language=${LOCALE}`).catch(() => {});
