import { isScreenBusy, startRouter } from "./app/router.js";
import { screenFor } from "./app/routes.js";
import { reloadAfterUpgrades } from "./app/upgrade.js";
import { loadCatalogue } from "./i18n/text.js";
import { sendSavedGames } from "./solo/background.js";
import { guardDoubleClicks } from "./ui/double-clicks.js";

loadCatalogue().then(() => {
  guardDoubleClicks();
  startRouter(screenFor);
  reloadAfterUpgrades(isScreenBusy);
  sendSavedGames();
});
