/**
 * The browser's history. Each entry is marked when it is first shown, so that coming back to it can be told from
 * following a link.
 *
 * A screen's first dialog adds a second entry, for Back to use up. It is not removed when the dialog closes, since
 * `history.back()` takes effect later and could cancel the player's next step. Back and Forward pass over it instead.
 */

/**
 * @typedef {object} Entry
 * @property {number} visit The same in both entries of a screen.
 * @property {boolean} isDialog
 */

/** @type {Entry} */
let entry = { visit: 0, isDialog: false };
let address = location.href;

/**
 * What is written into each entry that the player is on, and so outlasts a reload. It is in no address.
 * @type {Record<string, string>}
 */
export const carried = { ...history.state?.carried };

/** @param {"pushState" | "replaceState"} method */
const write = (method) => history[method]({ ...entry, carried }, "", address);

/** Call it after changing what is `carried`. */
export function saveCarried() {
  history.replaceState({ ...history.state, carried }, "");
}

/**
 * @param {string} url
 * @param {"pushState" | "replaceState"} method
 */
export function visit(url, method) {
  // An entry that is a dialog's stays one, or Back would stop at the address that it replaces.
  if (method === "pushState") entry = { visit: Math.random(), isDialog: false };
  address = url;
  write(method);
}

/** @param {string} url */
export function rewriteAddress(url) {
  if (url !== location.href) visit(url, "replaceState");
}

export function addDialogEntry() {
  if (entry.isDialog) return;
  entry = { ...entry, isDialog: true };
  write("pushState");
}

/**
 * Loads the page again.
 * @param {boolean} isFresh Whether the address is then to count as a link that has just been followed.
 */
export function reload(isFresh) {
  history.replaceState({ ...history.state, isFresh }, "");
  location.reload();
}

/** Whether the page has been loaded by a link that was just followed. Ask before the history is followed. */
export const isFreshLoad = () => !history.state || history.state.isFresh === true;

export const wasReloaded = () =>
  performance.getEntriesByType("navigation").some((load) => "type" in load && load.type === "reload");

/**
 * @param {object} screens
 * @param {(isFresh: boolean) => void} screens.arrived Called at once, and whenever the player comes back to another screen.
 * @param {() => boolean} screens.closeDialogs Says whether any was open.
 * @param {() => boolean} screens.mustAskToLeave
 * @param {(leave: () => void) => void} screens.askToLeave Opens a dialog.
 */
export function followHistory({ arrived, closeDialogs, mustAskToLeave, askToLeave }) {
  /** @param {boolean} isFresh */
  function arrive(isFresh) {
    const { visit = Math.random(), isDialog = false } = history.state ?? {};
    entry = { visit, isDialog };
    address = location.href;
    write("replaceState");
    arrived(isFresh);
  }

  /** Back cannot be refused. So the screen gets a new entry, and with its dialog's it is two ahead of where Back led. */
  function stayAndAsk() {
    entry = { visit: Math.random(), isDialog: false };
    write("pushState");
    askToLeave(() => history.go(-2));
  }

  addEventListener("popstate", ({ state }) => {
    if (state?.visit !== entry.visit) return mustAskToLeave() ? stayAndAsk() : arrive(false);
    entry = { ...entry, isDialog: state.isDialog };
    write("replaceState");
    if (!closeDialogs()) history.go(entry.isDialog ? 1 : -1);
  });
  // A page that comes out of the back-forward cache would reconnect, and ask again for whatever it last asked for.
  addEventListener("pageshow", ({ persisted }) => persisted && arrive(false));
  arrive(isFreshLoad());
}
