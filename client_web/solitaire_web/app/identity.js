/** Who is at this browser. The token is kept in its storage and in a cookie; the name is the server's to keep. */

/** @import { Refused, Renamed, Welcome } from "../protocol.js" */
/** @import { Introduction } from "../net/connection.js" */
import { translatedName } from "../i18n/names.js";
import { isTemporary, reasonOf } from "../net/connection.js";
import { rewriteAddress } from "./history.js";
import { readQuery } from "./links.js";
import { urlOf } from "./router.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} TypedName One that the server has yet to confirm.
 * @property {string} name
 * @property {string | null} replaces
 * @property {number} at
 */

/** A typed name that has waited for longer gives way to one that the player has got elsewhere. */
const TYPED_NAME_LASTS_MS = 10 * 60_000;

const CAME_WITH_COOKIE = Boolean(document.querySelector("meta[name=cookie]")?.getAttribute("content"));

/** Dispatches `change`, and `refused` with the server's reason as its `detail`. */
export const names = new EventTarget();
addEventListener("storage", () => names.dispatchEvent(new Event("change")));

/** @type {string | undefined} What this page has put into the cookie. */
let inCookie;

const confirmedName = () => recall("name") || null;

/** @returns {TypedName | null} */
function typedName() {
  try {
    return JSON.parse(recall("rename") || "null");
  } catch {
    return null;
  }
}

export const identity = {
  get token() {
    return recall("token") || null;
  },
  /** Whether the server has welcomed this browser before. To connect would otherwise make a new player. */
  get exists() {
    return Boolean(identity.token || inCookie) || CAME_WITH_COOKIE;
  },
  get name() {
    return typedName()?.name ?? confirmedName();
  },
  /** In the page's language, if the server gave it. */
  get shownName() {
    return translatedName(identity.name ?? "");
  },
  get hasNewName() {
    return typedName() !== null;
  },
  introduce,
};

/** @returns {Introduction} */
function introduce() {
  const [token, knownAs] = [identity.token, confirmedName()];
  /** @type {TypedName | null} */
  let sent = null;
  return {
    hello: token ? { token } : { cookie: true, name: identity.exists ? null : identity.name },
    accept(welcome) {
      if (identity.token !== token && identity.token !== welcome.token) return false;
      // The server has let the old player go. The new one goes by the same name.
      if (token && token !== welcome.token) typeName(identity.name);
      keepToken(welcome.token);
      // Another connection may have brought a later name.
      if (confirmedName() === knownAs) takeName(welcome);
      return true;
    },
    rename() {
      sent = typedName();
      return sent?.name ?? null;
    },
    renamed(answer) {
      if (sent?.name === typedName()?.name) settleName(answer);
    },
  };
}

/** The next connection tells the server. @param {string | null} name Empty or null, the name stays as it was. */
export function typeName(name) {
  remember("rename", name ? JSON.stringify({ name, replaces: confirmedName(), at: Date.now() }) : null);
}

/** @param {Welcome} welcome */
function takeName({ name }) {
  const typed = typedName();
  const isOvertaken =
    typed?.replaces && typed.replaces !== name && Date.now() - typed.at > TYPED_NAME_LASTS_MS;
  if (isOvertaken || typed?.name === name) typeName(null);
  remember("name", name);
  names.dispatchEvent(new Event("change"));
}

/** @param {Renamed | Refused} answer */
function settleName(answer) {
  if (answer.type === "renamed") return resetName(answer.name);
  if (isTemporary(answer.code)) return;
  resetName(confirmedName());
  names.dispatchEvent(new CustomEvent("refused", { detail: reasonOf(answer) }));
}

/** Goes by a name that the server has given, and forgets any other. @param {string | null} name */
export function resetName(name) {
  typeName(null);
  remember("name", name);
  names.dispatchEvent(new Event("change"));
}

/** Becomes another player. @param {Welcome} welcome */
export function adopt({ token, name }) {
  keepToken(token);
  resetName(name);
}

/**
 * Only a response can set a cookie that Safari keeps. Each visit renews it, and nothing waits for that.
 * @param {string} token
 */
function keepToken(token) {
  remember("token", token);
  if (inCookie === token) return;
  inCookie = token;
  putIntoCookie(token).catch(() => {
    inCookie = undefined; // The next welcome tries again.
  });
}

/** @param {string} token */
async function putIntoCookie(token) {
  // Under the page's own policy, some browsers would give the Origin as "null".
  const response = await fetch("cookie", { method: "PUT", body: token, referrerPolicy: "strict-origin" });
  const words = await response.text();
  if (response.status >= 500) throw new Error(words);
}

/** The token is in the fragment, which a browser sends to no server and so to no log. */
export const privateLink = () => urlOf(`stats#${new URLSearchParams({ token: identity.token ?? "" })}`);

/** Reads a private link, and wipes it from the address bar, where it could be seen or copied. */
export function takeTokenFromAddress() {
  const token = readQuery(location.hash.slice(1)).get("token");
  if (token !== null) rewriteAddress(urlOf("stats"));
  return token?.trim() || null;
}
