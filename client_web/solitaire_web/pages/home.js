/** The first screen: play now, play with one's own people, or play solo. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { Opponents } from "./parts/opponents.js" */
import { go, link } from "../app/router.js";
import { choose, chosen, OPTION_NAMES, OPTIONS, optionChoice, soloRules } from "../app/solo-options.js";
import { facts } from "../i18n/format.js";
import { describeRules } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { loadSharedParts } from "../room/modes/parts-loader.js";
import { parseDeal } from "../rules/deals.js";
import { USUAL_GAME } from "../rules/games.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, field } from "../ui/element.js";
import { newErrorLine } from "../ui/errors.js";
import { iconButton } from "../ui/icons.js";
import { nameField } from "../ui/name-field.js";
import { needsServer } from "../ui/needs-server.js";
import { joinByCode } from "./home/by-code.js";
import { hero } from "./home/hero.js";
import { openNewGroup, ownClubs } from "./home/own-clubs.js";
import { optionLink, playOption } from "./home/play-option.js";
import { resumableGames } from "./home/resumable.js";
import { dealField, startSolo } from "./parts/new-deal.js";
import { botChoice, openFormatChoice, openNertsChoice } from "./parts/opponents.js";
import { linkReminder } from "./parts/private-link.js";

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function homeScreen({ leaving }) {
  const reminder = linkReminder();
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

  const againstOthers = [
    panel(t("home-play-now"), ...playNow(startRace)),
    panel(t("home-people"), ...yourPeople(startRace, leaving)),
  ];
  for (const each of againstOthers) {
    each.addEventListener("pointerenter", () => loadSharedParts(), { once: true });
    for (const control of each.querySelectorAll("button, a")) needsServer(control);
  }
  const fields = el("div", { class: "row" }, nameField(), drawField(), field(t("field-deal"), number));
  const element = el(
    "main",
    { class: "home" },
    hero(resumableGames(leaving, reminder.update)),
    ...againstOthers,
    panel(t("home-solo"), ...solo(playSolo), errorLine),
    el("div", { class: "panel game-fields" }, fields, el("div", { class: "next" }, ...joinByCode())),
    reminder.element,
  );
  return { element };
}

/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
const panel = (title, ...content) => el("section", { class: "panel" }, el("h2", {}, title), ...content);

/** @param {(opponents: Opponents) => void} startRace */
function playNow(startRace) {
  const quick = playOption("bolt", t("quick-title"), t("home-quick-detail"), () => go("quick"));
  quick.classList.add("primary");
  return [quick, botChoice(startRace)];
}

/**
 * @param {(opponents: Opponents) => void} startRace
 * @param {AbortSignal} leaving
 */
const yourPeople = (startRace, leaving) => [
  playOption("people", t("home-friend"), t("home-friend-detail"), () => startRace({ mode: "race" })),
  ownClubs(leaving),
  el(
    "div",
    { class: "others" },
    button(t("home-new-group"), openNewGroup),
    button(t("home-nerts"), () => openNertsChoice(startRace)),
    button(t("home-more-ways"), () => openFormatChoice(startRace)),
  ),
];

/** @param {() => void} playSolo */
function solo(playSolo) {
  const play = playOption("card", t("play-solo"), describeSolo(), playSolo);
  const describe = () => play.querySelector("small")?.replaceChildren(describeSolo());
  const options = iconButton("settings", t("home-options"), () => openSoloOptions(describe), "bare framed");
  const daily = optionLink("daily", "calendar", t("daily-title"), t("home-daily-detail"));
  daily.ariaLabel = t("daily-title");
  return [
    el("div", { class: "split" }, play, options),
    needsServer(daily),
    el("div", { class: "others" }, link("more", { class: "button" }, t("home-more-games"))),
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
