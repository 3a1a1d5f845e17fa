/** The first screen: race a stranger, a bot or a friend, play solo, go back to a game, or go to a room by its code. */

/** @import { Unfinished } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Opponents } from "./parts/opponents.js" */
import { identity, nameField } from "../app/identity.js";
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
import { button, el, field, setText } from "../ui/element.js";
import { icon, iconButton } from "../ui/icons.js";
import { hero } from "./parts/hero.js";
import { botChoice, openFormatChoice } from "./parts/opponents.js";
import { dealField, startSolo, unfinishedGames } from "./solo.js";

const MOST_UNFINISHED_SHOWN = 3;

/** @returns {Screen} */
export function homeScreen() {
  const unfinished = unfinishedGames();
  const [top, resumable] = [hero(), el("div", { class: "unfinished" })];
  top.append(resumable);
  unfinished.then((games) => {
    const byUrgency = games.toSorted((a, b) => urgency(b) - urgency(a));
    resumable.append(...byUrgency.slice(0, MOST_UNFINISHED_SHOWN).map(continueLink));
  });
  const lobby = el("div", { class: "panel lobby" }, ...newGame(unfinished), ...joinByCode());
  return { element: el("main", { class: "home" }, top, lobby) };
}

/**
 * Others may be waiting in a shared game, and an untouched deal is nothing to lose.
 * @param {Unfinished} game
 */
const urgency = (game) => (modeOf(game).isShared ? 2 : Math.sign(game.moves));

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

/** @param {Promise<Unfinished[]>} unfinished */
function newGame(unfinished) {
  const errorLine = el("p", { class: "error", role: "alert" });
  const number = dealField();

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
  const solo = playOption("card", t("play-solo"), describeSolo(), () =>
    startSolo(USUAL_GAME, number, unfinished, errorLine),
  );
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
  const errorLine = el("p", { class: "error", role: "alert" });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const path = await pathTo(code.value.trim());
      if (form.isConnected) go(path);
    } catch (error) {
      setText(errorLine, /** @type {Error} */ (error).message);
      errorLine.scrollIntoView({ block: "nearest" });
    }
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
