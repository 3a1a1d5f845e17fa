/** The bar of commands, and their keys. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { link } from "../../app/router.js";
import { boardKeys } from "../../board/key-map.js";
import { keyOf, shortcutOf } from "../../board/keys.js";
import { anyOf } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { el, setHidden } from "../../ui/element.js";
import { icon, iconButton } from "../../ui/icons.js";
import { needsServer } from "../../ui/needs-server.js";
import { openSettings } from "../../ui/settings.js";
import { isPerson } from "../own-seat.js";

/**
 * @typedef {object} Command Something to do at the table besides moving cards. It is a button, and may have keys.
 * @property {string} label
 * @property {IconName} icon
 * @property {(room: Snapshot) => void} run
 * @property {string[]} [keys]
 * @property {"undo" | "redo"} [shortcut] It also has the keys that do this in most programs, and repeats while held.
 * @property {string} [className] For its button.
 * @property {(room: Snapshot) => boolean} [shown]
 * @property {(room: Snapshot) => boolean} [listed] Whether the list of keys has it, if not just when it is shown.
 * @property {(room: Snapshot) => boolean} [enabled]
 * @property {() => boolean} [isRemote] Whether it takes the server.
 */

/**
 * @param {RoomContext} context
 * @param {Command[]} own They come before those that every room has.
 * @returns {Part}
 */
export function commandBar({ client, say, leaving: signal }, own) {
  /** @type {Command[]} */
  const commands = [
    ...own,
    {
      label: t("command-report"),
      icon: "report",
      className: "bare",
      shown: (room) =>
        (room.seat === null || room.phase === "waiting" || room.phase === "finished") &&
        room.seats.some((seat) => seat && isPerson(seat) && seat.player !== client.player),
      run: (room) =>
        import("../../ui/report.js").then(
          ({ reportInRoom }) => signal.aborted || reportInRoom(room, client.player),
          () => say(t("problem-not-fetched")),
        ),
    },
    {
      label: t("command-full-screen"),
      icon: "expand",
      keys: ["F"],
      className: "bare full-screen",
      shown: () => document.fullscreenEnabled,
      run: () =>
        document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    },
    {
      label: t("command-keys"),
      icon: "keys",
      keys: ["?"],
      className: "bare for-keyboards",
      run: (room) => listKeys(room, commands),
    },
    { label: t("site-settings"), icon: "settings", className: "bare", run: openSettings },
  ];
  const buttons = commands.map((command) => commandButton(client, command));
  addEventListener("keydown", (event) => pressByKey(event, commands, buttons), { signal });

  const home = link(
    "",
    { class: "button bare", title: t("site-home") },
    icon("home"),
    el("span", {}, t("site-home")),
  );
  return {
    element: el("div", { class: "controls" }, home, el("div", { class: "commands" }, ...buttons)),
    update(room) {
      commands.forEach(({ shown, enabled, isRemote }, index) => {
        setHidden(buttons[index], shown?.(room) === false);
        buttons[index].toggleAttribute("disabled", enabled?.(room) === false);
        if (isRemote) needsServer(buttons[index], isRemote());
      });
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {Command} command
 */
function commandButton(client, { label, icon: name, keys, className = "", run }) {
  const element = iconButton(name, label, () => client.room && run(client.room), className);
  // A click leaves the focus on the board: else Space would press this button again instead of drawing.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  if (keys) {
    element.title = t("label-with-keys", { label, keys: anyOf(keys) });
    element.setAttribute("aria-keyshortcuts", keys.join(" "));
  }
  return element;
}

/**
 * @param {KeyboardEvent} event
 * @param {Command[]} commands
 * @param {HTMLButtonElement[]} buttons
 */
function pressByKey(event, commands, buttons) {
  if (event.defaultPrevented) return;
  if (event.target instanceof Element && event.target.closest("input, select, textarea, dialog")) return;
  if (event.key === "Escape" && document.fullscreenElement) document.exitFullscreen();
  const command = commandFor(event, commands);
  const pressed = command && buttons[commands.indexOf(command)];
  if (!pressed || pressed.hidden || pressed.closest("[inert]")) return;
  event.preventDefault();
  if (!event.repeat || command.shortcut) pressed.click();
}

/**
 * @param {KeyboardEvent} event
 * @param {Command[]} commands
 */
function commandFor(event, commands) {
  const meant = shortcutOf(event);
  if (meant) return commands.find(({ shortcut }) => shortcut === meant);
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return commands.find(({ keys }) => keys?.includes(keyOf(event).toUpperCase()));
}

/**
 * @param {Snapshot} room
 * @param {Command[]} commands
 */
function listKeys(room, commands) {
  const system = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "apple" : "other";
  const shortcuts = { undo: t("key-undo", { system }), redo: t("key-redo", { system }) };
  /** @type {[string, string][]} */
  const own = commands.flatMap(({ keys, shortcut, label, shown, listed = shown }) =>
    keys && listed?.(room) !== false
      ? [[anyOf(shortcut ? [...keys, shortcuts[shortcut]] : keys), label]]
      : [],
  );
  /** @param {readonly (readonly string[])[]} rows */
  const list = (rows) =>
    el("dl", {}, ...rows.flatMap(([keys, does]) => [el("dt", {}, el("kbd", {}, keys)), el("dd", {}, does)]));
  const lists = el(
    "div",
    { class: "keys" },
    list(boardKeys(room)),
    list([...own, [t("key-escape"), t("keys-leave-full-screen")]]),
  );
  openDialog(t("keys-title"), lists).classList.add("wide");
}
