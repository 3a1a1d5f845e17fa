/** The player's own games: taking them to another device, exporting them and deleting them. */

import { identity, privateLink } from "../../app/identity.js";
import { SOCKET_URL } from "../../app/router.js";
import { isUnsaved } from "../../app/storage.js";
import { t } from "../../i18n/text.js";
import { ask } from "../../net/ask.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { saveJson } from "../../ui/download.js";
import { el } from "../../ui/element.js";
import { attempt, newErrorLine } from "../../ui/errors.js";
import { linkField } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";

const deletion = () => ({
  question: t("data-delete-question"),
  detail: t("data-delete-detail"),
  yes: t("data-delete-yes"),
  no: t("data-delete-no"),
});

/** @param {() => Promise<void>} forget */
export function playerDataPanel(forget) {
  const errorLine = newErrorLine();
  return el(
    "section",
    { class: "panel record" },
    el("h2", {}, t("data-title")),
    el("p", { class: "soft" }, t("data-about")),
    isUnsaved("token") ? el("p", { class: "advice" }, t("data-unsaved")) : "",
    el(
      "div",
      { class: "row" },
      iconButton("link", t("data-other-device"), () => attempt(errorLine, showPrivateLink)),
      iconButton("download", t("data-export"), () => attempt(errorLine, exportHistory)),
      iconButton("trash", t("data-delete"), () => confirmFirst(deletion(), () => attempt(errorLine, forget))),
    ),
    errorLine,
  );
}

async function showPrivateLink() {
  // A first visitor has no token until the server has welcomed them.
  if (!identity.token) await ask(SOCKET_URL, identity, { type: "statistics" });
  openDialog(
    t("data-other-device"),
    el("p", {}, t("data-other-device-detail")),
    linkField(t("data-link"), privateLink()).element,
    el("p", { class: "advice" }, t("data-link-warning")),
  );
}

async function exportHistory() {
  const { welcome, answer } = await ask(SOCKET_URL, identity, { type: "history" });
  if (answer.type !== "history") return;
  saveJson("double-solitaire-games.json", { name: welcome.name, games: answer.games });
}

/**
 * Becomes the player of a private link, asking first if this browser is someone else already.
 * @param {string} token
 * @param {() => void} replaced Called if the player agrees to that.
 */
export async function adoptToken(token, replaced) {
  if (token === identity.token) return;
  const { welcome } = await ask(SOCKET_URL, { token, name: null }, { type: "statistics" });
  if (welcome.token !== token) throw new Error(t("data-link-unknown"));
  const adopt = () => Object.assign(identity, { token, name: welcome.name });
  if (!identity.token) return void adopt();
  const detail = t("data-switch-detail");
  confirmFirst(
    {
      question: t("data-switch-question", { name: welcome.name }),
      detail,
      yes: t("data-switch-yes"),
      no: t("data-switch-no"),
    },
    () => {
      adopt();
      replaced();
    },
  );
}
