/** The player's token and name, kept in the browser. */

/** @import { Identity } from "../net/connection.js" */
import { t } from "../i18n/text.js";
import { el, field } from "../ui/element.js";
import { urlOf } from "./router.js";
import { recall, remember } from "./storage.js";

/** @type {Identity} */
export const identity = {
  get token() {
    return recall("token") || null;
  },
  set token(token) {
    remember("token", token);
  },
  get name() {
    return recall("name") || null;
  },
  set name(name) {
    remember("name", name);
  },
};

export function nameField() {
  const input = el("input", {
    autocomplete: "nickname",
    placeholder: t("field-name-placeholder"),
    maxlength: "24",
    value: identity.name ?? "",
  });
  input.addEventListener("input", () => {
    identity.name = input.value.trim();
  });
  return field(t("field-name"), input);
}

/** The token is in the fragment, which a browser sends to no server and so to no log. */
export const privateLink = () => urlOf(`stats#${new URLSearchParams({ token: identity.token ?? "" })}`);

/** Reads a private link, and wipes it from the address bar, where it could be seen or copied. */
export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname);
  return token?.trim() || null;
}
