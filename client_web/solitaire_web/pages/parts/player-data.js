/** The player's own games: taking them to another device, exporting them and deleting them. */

import { identity } from "../../app/identity.js";
import { SOCKET_URL } from "../../app/router.js";
import { isUnsaved } from "../../app/storage.js";
import { t } from "../../i18n/text.js";
import { ask } from "../../net/ask.js";
import { confirmFirst } from "../../ui/dialog.js";
import { saveJson } from "../../ui/download.js";
import { el } from "../../ui/element.js";
import { attempt, newErrorLine } from "../../ui/errors.js";
import { iconButton } from "../../ui/icons.js";
import { showPrivateLink } from "./private-link.js";

const deletion = () => ({
  question: t("data-delete-question"),
  detail: [t("data-delete-detail"), t("data-delete-clubs"), t("data-delete-others"), t("data-delete-limits")],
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
      iconButton("link", t("data-other-device"), () => attempt(errorLine, offerPrivateLink)),
      iconButton("download", t("data-export"), () => attempt(errorLine, exportHistory)),
      iconButton("trash", t("data-delete"), () => confirmFirst(deletion(), () => attempt(errorLine, forget))),
    ),
    errorLine,
  );
}

async function offerPrivateLink() {
  // A first visitor has no token until the server has welcomed them.
  if (!identity.token) await ask(SOCKET_URL, identity, { type: "ping" });
  showPrivateLink();
}

async function exportHistory() {
  const { answer } = await ask(SOCKET_URL, identity, { type: "history" });
  if (answer.type !== "history") return;
  saveJson("double-solitaire-games.json", { name: identity.name, games: answer.games });
}
