/** The bar of commands, and their keys. */

import { link } from "../../app/router.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "./commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { boardKeys } from "../../board/key-map.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { icon, iconButton } from "../../ui/icons.js";
import { openSettings } from "../../ui/settings.js";
import { spectatorsCommand } from "../panels/spectators.js";
import { FULL_SCREEN, raceCommands } from "./commands.js";
import { reactCommand } from "./reactions.js";
import { endTurnCommand } from "./turns.js";

/**
 * @param {RoomClient} client
 * @param {Command[]} solo
 * @param {{command: Command}} ending
 * @param {AbortSignal} signal Stops listening for keys.
 * @returns {Part}
 */
export function commandBar(client, solo, ending, signal) {
  /** @type {Command[]} */
  const commands = [
    ending.command,
    ...solo,
    endTurnCommand(client),
    ...raceCommands(client),
    reactCommand(client),
    spectatorsCommand(client),
    FULL_SCREEN,
    {
      label: "List the keys",
      icon: "keys",
      keys: ["?"],
      className: "bare for-keyboards",
      run: (room) => listKeys(room, commands),
    },
    { label: "Settings", icon: "settings", className: "bare", run: openSettings },
  ];
  const buttons = commands.map((command) => commandButton(client, command));
  addEventListener("keydown", (event) => pressByKey(event, commands, buttons), { signal });

  const home = link("", { class: "button bare", title: "Home" }, icon("home"), el("span", {}, "Home"));
  return {
    element: el("div", { class: "controls" }, home, el("div", { class: "commands" }, ...buttons)),
    update(room) {
      commands.forEach(({ shown, enabled }, index) => {
        buttons[index].hidden = shown?.(room) === false;
        buttons[index].disabled = enabled?.(room) === false;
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
    element.title = `${label} (${keys.join(" or ")})`;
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
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && event.target.closest("input, select, dialog")) return;
  if (event.key === "Escape" && document.fullscreenElement) document.exitFullscreen();
  const pressed = buttons[commands.findIndex(({ keys }) => keys?.includes(event.key.toUpperCase()))];
  if (!pressed || pressed.hidden) return;
  event.preventDefault();
  pressed.click();
}

/**
 * @param {Snapshot} room
 * @param {Command[]} commands
 */
function listKeys(room, commands) {
  /** @type {[string, string][]} */
  const own = commands.flatMap(({ keys, label, shown, listed = shown }) =>
    keys && listed?.(room) !== false ? [[keys.join(" or "), label]] : [],
  );
  /** @param {readonly (readonly string[])[]} rows */
  const list = (rows) =>
    el("dl", {}, ...rows.flatMap(([keys, does]) => [el("dt", {}, el("kbd", {}, keys)), el("dd", {}, does)]));
  const lists = el(
    "div",
    { class: "keys" },
    list(boardKeys(room)),
    list([...own, ["Esc", "Leave full screen"]]),
  );
  openDialog("Keys", lists).classList.add("wide");
}
