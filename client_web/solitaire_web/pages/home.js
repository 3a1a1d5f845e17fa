/** The first screen: race a stranger, a bot or a friend, play solo, go back to a game, or go to a room by its code. */

/** @import { Unfinished } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Opponents } from "./parts/opponents.js" */
import { identity } from "../app/identity.js";
import { go, link, SOCKET_URL, urlOf } from "../app/router.js";
import { choose, chosen, OPTION_NAMES, OPTIONS, optionChoice, soloRules } from "../app/solo-options.js";
import { facts } from "../i18n/format.js";
import { describeGame, describeRules } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { modeOf } from "../room/modes/index.js";
import { parseDeal } from "../rules/deals.js";
import { USUAL_GAME } from "../rules/games.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, field } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { icon, iconButton } from "../ui/icons.js";
import { nameField } from "../ui/name-field.js";
import { hero } from "./parts/hero.js";
import { dealField, startSolo } from "./parts/new-deal.js";
import { botChoice, openFormatChoice } from "./parts/opponents.js";
import { linkReminder } from "./parts/private-link.js";
import { followUnfinished } from "./parts/unfinished.js";

/** Untouched deals are listed only while the list is shorter than this. */
const SHORT_LIST = 3;

/**
 * @param {Address} address
 * @returns {Screen}
 */
export function homeScreen({ leaving }) {
  const resumable = el("div", { class: "unfinished" });
  const reminder = linkReminder();
  /** @param {Unfinished[]} games */
  function list(games) {
    const shown = games.filter((game, index) => game.moves || index < SHORT_LIST);
    resumable.replaceChildren(...shown.map(continueLink), ...(shown.length > 1 ? [listButton(shown)] : []));
  }
  followUnfinished(list, leaving, reminder.update);
  const lobby = el("div", { class: "panel lobby" }, ...newGame(), ...joinByCode());
  return { element: el("main", { class: "home" }, hero(resumable), lobby, reminder.element) };
}

/**
 * Stands for all but the first game, where the screen has room for only one.
 * @param {Unfinished[]} games
 */
function listButton(games) {
  const count = games.length - 1;
  const element = button(t("home-unfinished-more", { count }), () =>
    openDialog(t("home-unfinished"), el("div", { class: "play-options" }, ...games.map(continueLink))),
  );
  element.ariaLabel = t("home-unfinished-more-label", { count });
  return element;
}

/** @param {Unfinished} game */
function continueLink(game) {
  const mode = modeOf(game);
  const detail = facts([describeGame(mode, game), t("move-count", { count: game.moves })]);
  return link(
    `r/${game.room}`,
    { class: "button play-option" },
    ...optionContent("finish", mode.continueLabel(), detail),
  );
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 */
const optionContent = (name, title, detail) => [
  icon(name),
  el("span", {}, el("strong", {}, title), el("small", {}, detail)),
];

/**
 * One of the ways to play.
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 * @param {() => void} start
 */
function playOption(name, title, detail, start) {
  const attributes = { type: "button", class: "play-option", "aria-label": title };
  const element = el("button", attributes, ...optionContent(name, title, detail));
  element.addEventListener("click", start);
  return element;
}

function newGame() {
  const errorLine = newErrorLine();
  const playSolo = () => startSolo(USUAL_GAME, number, errorLine);
  const number = dealField(playSolo);

  /** @param {Opponents} opponents */
  function startRace(opponents) {
    if (!number.reportValidity()) return;
    go("", {
      type: "create",
      rules: { draw: soloRules().draw },
      deal: parseDeal(number.value),
      ...opponents,
    });
  }

  const quick = playOption("bolt", t("quick-title"), t("home-quick-detail"), () => go("quick"));
  quick.classList.add("primary");
  const race = playOption("people", t("home-friend"), t("home-friend-detail"), () =>
    startRace({ mode: "race" }),
  );
  const solo = playOption("card", t("play-solo"), describeSolo(), playSolo);
  const describe = () => solo.querySelector("small")?.replaceChildren(describeSolo());
  const options = iconButton("settings", t("home-options"), () => openSoloOptions(describe), "bare framed");
  const others = el(
    "div",
    { class: "others" },
    link("daily", { class: "button" }, t("daily-title")),
    link("more", { class: "button" }, t("home-more-games")),
    button(t("home-more-ways"), () => openFormatChoice(startRace)),
  );
  const alone = el("div", { class: "split" }, solo, options);
  return [
    el("div", { class: "play-options" }, quick, botChoice(startRace), race, alone, others, errorLine),
    el("div", { class: "row game-fields" }, nameField(), drawField(), field(t("field-deal"), number)),
  ];
}

const describeSolo = () =>
  facts([chosen("winnable") === "yes" && t("home-winnable"), describeRules(soloRules())]);

function drawField() {
  const { label, values } = OPTIONS.draw();
  const select = el(
    "select",
    {},
    ...Object.entries(values).map(([value, words]) => new Option(words, value)),
  );
  select.value = chosen("draw");
  select.addEventListener("change", () => choose("draw", select.value));
  return field(label, select);
}

/** @param {() => void} changed */
function openSoloOptions(changed) {
  const names = OPTION_NAMES.filter((name) => name !== "draw");
  const rows = names.map((name) =>
    optionChoice(name, () => {
      allowTiming();
      changed();
    }),
  );
  function allowTiming() {
    for (const radio of rows[names.indexOf("timed")].querySelectorAll("input")) {
      radio.disabled = chosen("scoring") !== "standard";
    }
  }
  allowTiming();

  const dialog = openDialog(
    t("home-options"),
    el("div", { class: "choices" }, ...rows),
    el("p", { class: "note" }, t("home-options-note")),
    button(t("home-options-done"), () => dialog.close(), "primary"),
  );
}

function joinByCode() {
  const code = el("input", { required: "", pattern: ".*\\S.*", autocomplete: "off", spellcheck: "false" });
  const submit = el("button", { class: "plain" }, t("home-join"));
  const form = el("form", { class: "row" }, field(t("home-code"), code), submit);
  const errorLine = newErrorLine();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(errorLine, async () => {
      const path = await pathTo(code.value.trim());
      if (form.isConnected) go(path);
    });
  });
  return [form, errorLine];
}

/**
 * A code is looked up before the home screen is left, so that a typing mistake can be mended in place.
 * @param {string} typed
 */
async function pathTo(typed) {
  if (typed.startsWith(urlOf(""))) return typed;
  const { answer } = await ask(SOCKET_URL, identity, { type: "join", room: typed, role: "spectator" });
  return answer.type === "snapshot" ? `r/${answer.room}` : "";
}
