/** The first screen: race a stranger, a bot or a friend, play solo, go back to a game, or go to a room by its code. */

/** @import { Unfinished } from "../protocol.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Screen } from "../ui/router.js" */
/** @import { Company } from "./opponents.js" */
import { parseDeal } from "../table/deals.js";
import { USUAL_GAME } from "../table/games.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, field } from "../ui/element.js";
import { choice } from "../ui/fields.js";
import { icon, iconButton } from "../ui/icons.js";
import { nameField } from "../ui/identity.js";
import { choose, chosen, OPTION_NAMES, OPTIONS, soloRules } from "../ui/options.js";
import { go, link } from "../ui/router.js";
import { hero } from "./hero.js";
import { botChoice, openTableChoice } from "./opponents.js";
import { dealField, startSolo, unfinishedGames } from "./solo.js";
import { counted, describeGame, describeRules } from "./words.js";

const MOST_UNFINISHED_SHOWN = 3;

/** @type {Record<Unfinished["mode"], string>} */
const WAYS_BACK = {
  solo: "Continue your game",
  race: "Back to your race",
  turns: "Back to your game of turns",
};

/** @returns {Screen} */
export function homeScreen() {
  const unfinished = unfinishedGames();
  const [top, resumable] = [hero(), el("div", { class: "unfinished" })];
  top.append(resumable);
  unfinished.then((games) => {
    const othersWaitingFirst = games.toSorted(
      (a, b) => Number(a.mode === "solo") - Number(b.mode === "solo"),
    );
    resumable.append(...othersWaitingFirst.slice(0, MOST_UNFINISHED_SHOWN).map(wayBack));
  });
  const lobby = el("div", { class: "panel lobby" }, ...newGame(unfinished), joinByCode());
  return { element: el("main", { class: "home" }, top, lobby) };
}

/** @param {Unfinished} game */
function wayBack(game) {
  const detail = `${describeGame(game)} · ${counted(game.moves, "move")}`;
  return link(`r/${game.room}`, { class: "button way" }, ...wayWords("finish", WAYS_BACK[game.mode], detail));
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 */
const wayWords = (name, title, detail) => [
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
function way(name, title, detail, start) {
  const attributes = { type: "button", class: "way", "aria-label": title };
  const element = el("button", attributes, ...wayWords(name, title, detail));
  element.addEventListener("click", start);
  return element;
}

/** @param {Promise<Unfinished[]>} unfinished */
function newGame(unfinished) {
  const trouble = el("p", { class: "trouble", role: "alert" });
  const number = dealField();

  /** @param {Company} company */
  function startRace(company) {
    if (!number.reportValidity()) return;
    go("", { type: "create", rules: { draw: soloRules().draw }, deal: parseDeal(number.value), ...company });
  }

  const quick = way("bolt", "Quick match", "Race whoever is waiting. Rated.", () => go("quick"));
  quick.classList.add("primary");
  const race = way("people", "Race a friend", "Send a link. Nobody signs up.", () =>
    startRace({ mode: "race" }),
  );
  const solo = way("card", "Play solo", describeSolo(), () =>
    startSolo(USUAL_GAME, number, unfinished, trouble),
  );
  const describe = () => solo.querySelector("small")?.replaceChildren(describeSolo());
  const options = iconButton("settings", "Solo options", () => openSoloOptions(describe), "bare framed");
  const others = el(
    "div",
    { class: "others" },
    link("daily", { class: "button" }, "Daily deal"),
    link("more", { class: "button" }, "More solo games"),
    button("Turns, or 3\u20114\u00a0players", () => openTableChoice(startRace)),
  );
  const alone = el("div", { class: "split" }, solo, options);
  return [
    el("div", { class: "ways" }, quick, botChoice(startRace), race, alone, others, trouble),
    el("div", { class: "row particulars" }, nameField(), drawField(), field("Deal number", number)),
  ];
}

const describeSolo = () =>
  `${chosen("winnable") === "yes" ? "Winnable deals · " : ""}${describeRules(soloRules())}`;

function drawField() {
  const { label, values } = OPTIONS.draw;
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
    choice(OPTIONS[name].label, OPTIONS[name].values, chosen(name), (value) => {
      choose(name, value);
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
  const note =
    "Usual passes are unlimited, but Vegas allows one when you draw one card and three when you draw three. " +
    "Only standard scoring can be timed. A deal number is dealt whether or not it can be won.";
  const dialog = openDialog(
    "Solo options",
    el("div", { class: "choices" }, ...rows),
    el("p", { class: "note" }, note),
    button("Done", () => dialog.close(), "primary"),
  );
}

function joinByCode() {
  const code = el("input", { required: "", pattern: ".*\\S.*", autocomplete: "off", spellcheck: "false" });
  const submit = el("button", { class: "plain" }, "Join or watch");
  const form = el("form", { class: "row" }, field("Room code or link", code), submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go("", { type: "join", room: code.value });
  });
  return form;
}
