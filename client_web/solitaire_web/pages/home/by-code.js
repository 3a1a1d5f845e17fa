/** Going to a room, a club or a tournament by its code. */

import { identity } from "../../app/identity.js";
import { go, SOCKET_URL, urlOf } from "../../app/router.js";
import { t } from "../../i18n/text.js";
import { ask, pathInstead, Refusal } from "../../net/ask.js";
import { el, field } from "../../ui/element.js";
import { attemptOnSubmit, newErrorLine } from "../../ui/errors.js";
import { needsServer } from "../../ui/needs-server.js";

export function joinByCode() {
  const code = el("input", {
    required: "",
    pattern: ".*\\S.*",
    placeholder: t("home-code-placeholder"),
    enterkeyhint: "go",
    autocomplete: "off",
    spellcheck: "false",
  });
  const submit = el("button", { class: "plain" }, t("home-join"));
  const form = el("form", { class: "row by-code" }, field(t("home-code"), code), needsServer(submit));
  const errorLine = newErrorLine();
  attemptOnSubmit(form, errorLine, async () => {
    const path = await pathTo(code.value.trim());
    if (form.isConnected) go(path);
  });
  return [form, errorLine];
}

/**
 * A code is looked up before the home screen is left, so that a typing mistake can be mended in place.
 * @param {string} typed
 */
async function pathTo(typed) {
  if (typed.startsWith(urlOf(""))) return typed;
  try {
    const { answer } = await ask(SOCKET_URL, identity, { type: "join", room: typed, role: "spectator" });
    return answer.type === "snapshot" ? `r/${answer.room}` : "";
  } catch (error) {
    const path = error instanceof Refusal && pathInstead(error.told);
    if (path) return path;
    throw error;
  }
}
