/** The link that makes whoever opens it this player: showing it, following it, and the reminder to save it. */

/** @import { Statistics } from "../../protocol.js" */
import { adopt, identity, privateLink } from "../../app/identity.js";
import { SOCKET_URL } from "../../app/router.js";
import { recall, remember } from "../../app/storage.js";
import { translatedName } from "../../i18n/names.js";
import { t } from "../../i18n/text.js";
import { ask } from "../../net/ask.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/element.js";
import { linkField } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";

/** A new player in this browser has a new link. */
const stopReminding = () => remember("reminded", identity.token);

export function showPrivateLink() {
  stopReminding();
  openDialog(
    t("data-link-title"),
    el("p", {}, t("data-link-detail")),
    linkField(t("data-link"), privateLink()).element,
    el("p", { class: "advice" }, t("data-link-warning")),
  );
}

/** For a player with something to lose, until they have seen the link or declined to. */
export function linkReminder() {
  const element = el(
    "aside",
    { class: "reminder", "aria-label": t("reminder-label"), hidden: "" },
    el("p", {}, t("reminder-detail")),
    button(t("reminder-show"), show, "primary"),
    iconButton("close", t("reminder-dismiss"), dismiss, "bare"),
  );
  function dismiss() {
    stopReminding();
    element.hidden = true;
  }
  function show() {
    dismiss();
    showPrivateLink();
  }
  return {
    element,
    /** @param {Statistics} statistics */
    update({ solo, races }) {
      const hasRecord = solo.length || races.played || races.ratings.length;
      element.hidden = !hasRecord || recall("reminded") === identity.token;
    },
  };
}

/**
 * Becomes the player of a private link, asking first if this browser is someone else already.
 * @param {string} token
 * @param {() => void} replaced Called if the player agrees to that.
 */
export async function followPrivateLink(token, replaced) {
  // With only the cookie left, the server has to say whose it is.
  if (identity.exists && !identity.token) await ask(SOCKET_URL, identity, { type: "ping" });
  if (token === identity.token) return stopReminding();
  const { welcome } = await ask(SOCKET_URL, { introduce: () => ({ hello: { token } }) }, { type: "ping" });
  if (welcome.token !== token) throw new Error(t("data-link-unknown"));
  function become() {
    adopt(welcome);
    stopReminding();
  }
  if (!identity.exists) return become();
  confirmFirst(
    {
      question: t("data-switch-question", { name: translatedName(welcome.name) }),
      detail: t("data-switch-detail"),
      yes: t("data-switch-yes"),
      no: t("data-switch-no"),
    },
    () => {
      become();
      replaced();
    },
  );
}
