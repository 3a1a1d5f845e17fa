/** Controls that are of no use without the server. While it is out of reach they look it, and a press says why. */

import { t } from "../i18n/text.js";
import { checkServer, isOffline, reachability } from "../net/reachability.js";
import { showNotice } from "./floating-notice.js";

const MARKED = "[data-needs-server]";

/**
 * @template {Element} Control
 * @param {Control} control
 */
export function needsServer(control, isSo = true) {
  control.toggleAttribute("data-needs-server", isSo);
  show(control);
  return control;
}

/** @param {Element} control */
function show(control) {
  const isOff = isOffline() && control.matches(MARKED);
  if (isOff === (control.ariaDisabled === "true")) return;
  control.ariaDisabled = isOff ? "true" : null;
  control.querySelector("small")?.setAttribute("data-instead", t("offline-needs-connection"));
}

reachability.addEventListener("change", () => document.querySelectorAll(MARKED).forEach(show));

addEventListener(
  "click",
  (event) => {
    if (!isOffline() || !(event.target instanceof Element && event.target.closest(MARKED))) return;
    event.preventDefault();
    event.stopPropagation();
    showNotice(t("offline-needs-server"));
    checkServer();
  },
  { capture: true },
);
