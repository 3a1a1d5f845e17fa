/** The player's hold on their own record: taking it to another device, exporting it and deleting it. */

import { identity, privateLink } from "../../app/identity.js";
import { SOCKET_URL } from "../../app/router.js";
import { ask } from "../../net/ask.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { saveJson } from "../../ui/download.js";
import { el } from "../../ui/element.js";
import { linkField } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";

const DELETION = {
  question: "Delete your games?",
  detail: "Every finished game, streak and best goes, on all your devices. This cannot be undone.",
  yes: "Delete for good",
  no: "Keep them",
};

/**
 * @param {(task: () => Promise<void>) => void} attempt
 * @param {() => Promise<void>} forget
 */
export function playerDataPanel(attempt, forget) {
  return el(
    "section",
    { class: "panel record" },
    el("h2", {}, "Your record"),
    el(
      "p",
      { class: "soft" },
      "There is no account. The server keeps your games under a secret that this browser holds.",
    ),
    el(
      "div",
      { class: "row" },
      iconButton("link", "Use on another device", () => attempt(showPrivateLink)),
      iconButton("download", "Export", () => attempt(exportHistory)),
      iconButton("trash", "Delete", () => confirmFirst(DELETION, () => attempt(forget))),
    ),
  );
}

async function showPrivateLink() {
  // A first visitor has no token until the server has welcomed them.
  if (!identity.token) await ask(SOCKET_URL, identity, { type: "statistics" });
  openDialog(
    "Use on another device",
    el("p", {}, "Open this link there, and both devices share your name and your games."),
    linkField("Private link", privateLink()).element,
    el(
      "p",
      { class: "advice" },
      "Keep it to yourself: whoever has it can play as you and delete your games.",
    ),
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
  if (welcome.token !== token)
    throw new Error("This server does not know that private link. Was all of it copied?");
  const adopt = () => Object.assign(identity, { token, name: welcome.name });
  if (!identity.token) return void adopt();
  const detail =
    "This browser has a player already. Their games can then be reached only by their own private link.";
  confirmFirst(
    { question: `Play as ${welcome.name} here?`, detail, yes: "Switch player", no: "Stay as I am" },
    () => {
      adopt();
      replaced();
    },
  );
}
