/** The first screen: race a friend, play solo, or go to a room by its code. */

/** @import { Create } from "../protocol.js" */
/** @import { Screen } from "../ui/router.js" */
import { DEAL_RANGE, parseDeal } from "../table/deals.js";
import { button, el, field } from "../ui/element.js";
import { nameField } from "../ui/identity.js";
import { go } from "../ui/router.js";

/** @returns {Screen} */
export function homeScreen() {
  const title = el(
    "header",
    {},
    el("h1", {}, "Double Solitaire"),
    el("p", {}, "Two decks, shared foundations. The first to play all 52 cards wins."),
  );
  return { element: el("main", { class: "home" }, title, newGame(), joinByCode()) };
}

function newGame() {
  const draw = el("select", {}, new Option("One card", "1"), new Option("Three cards", "3"));
  const number = el("input", { inputmode: "numeric", placeholder: "Shuffled", autocomplete: "off" });
  number.addEventListener("input", () => {
    number.setCustomValidity(parseDeal(number.value) === undefined ? DEAL_RANGE : "");
  });

  /** @param {Create["mode"]} mode */
  function start(mode) {
    if (!number.reportValidity()) return;
    const deal = parseDeal(number.value);
    go("", { type: "create", mode, rules: { draw: draw.value === "3" ? 3 : 1 }, deal });
  }

  const race = button("Race a friend", () => start("race"), "primary");
  const solo = button("Play solo", () => start("solo"));
  return el(
    "section",
    { class: "panel" },
    nameField(),
    el("div", { class: "row" }, field("Draw", draw), field("Deal number", number)),
    el("div", { class: "row" }, race, solo),
  );
}

function joinByCode() {
  const code = el("input", { required: "", pattern: ".*\\S.*", autocomplete: "off", spellcheck: "false" });
  const submit = el("button", { class: "plain" }, "Join or watch");
  const form = el(
    "form",
    { class: "panel" },
    el("div", { class: "row" }, field("Room code or link", code), submit),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go("", { type: "join", room: code.value });
  });
  return form;
}
