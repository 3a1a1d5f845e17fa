/** The player's token and name, kept in the browser. */

/** @import { Identity } from "../net/connection.js" */
import { el, field } from "./element.js";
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
  const input = el("input", { autocomplete: "nickname", maxlength: "24", value: identity.name ?? "" });
  input.addEventListener("input", () => {
    identity.name = input.value.trim();
  });
  return field("Your name", input);
}
