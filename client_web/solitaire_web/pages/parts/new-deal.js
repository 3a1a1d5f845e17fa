/** Starting a solo game from a list of games: its deal number, and giving up the one that it replaces. */

/** @import { GameName } from "../../rules/games.js" */
/** @import { Resumable } from "./unfinished.js" */
import { identity } from "../../app/identity.js";
import { go, SOCKET_URL } from "../../app/router.js";
import { soloGame } from "../../app/solo-options.js";
import { numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { resignGame } from "../../net/ask.js";
import { dealRange, parseDeal } from "../../rules/deals.js";
import { giveUp } from "../../solo/background.js";
import { confirmFirst } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { attempt } from "../../ui/errors.js";
import { gamesAtHand, isSoloOf, pathOf } from "./unfinished.js";

/** The code of a key that an input method has taken. Safari gives no other sign for the Enter that ends its input. */
const COMPOSING = 229;

/**
 * A field for a deal number, which is valid only if it is empty or holds one.
 * @param {() => void} entered
 */
export function dealField(entered) {
  const number = el("input", {
    inputmode: "numeric",
    enterkeyhint: "go",
    placeholder: t("field-deal-placeholder"),
    autocomplete: "off",
  });
  number.addEventListener("input", () => {
    number.setCustomValidity(parseDeal(number.value) === undefined ? dealRange() : "");
  });
  number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
    // Or the same press would answer a dialog that it opens.
    event.preventDefault();
    if (number.reportValidity()) entered();
  });
  return number;
}

/**
 * Deals a game with the remembered options, in place of the one of its kind that was left unfinished.
 * @param {GameName} game
 * @param {HTMLInputElement} number
 * @param {HTMLElement} errorLine
 * @param {Resumable} [agreed] The game that the player has agreed to give up, as it was when they were asked.
 */
export function startSolo(game, number, errorLine, agreed) {
  if (!number.reportValidity()) return;
  attempt(errorLine, async () => {
    const request = soloGame(parseDeal(number.value) ?? null, new URLSearchParams({ game }));
    const games = (await gamesAtHand()).filter(isSoloOf(game));
    if (!number.isConnected) return;
    const same = agreed && games.find((each) => pathOf(each) === pathOf(agreed));
    const old = same ?? games[0];
    if (old?.moves && !(same && same.moves === agreed?.moves)) {
      return askToGiveUp(old, () => startSolo(game, number, errorLine, old));
    }
    if (old?.saved) giveUp(old.saved);
    else if (old) await resignGame(SOCKET_URL, identity, old.room);
    if (number.isConnected) go("", request);
  });
}

/**
 * @param {Resumable} game
 * @param {() => void} goAhead
 */
function askToGiveUp({ moves, deal }, goAhead) {
  const detail = t("replace-detail", { count: moves, deal: numeral(deal ?? 0) });
  confirmFirst(
    { question: t("replace-question"), detail, yes: t("replace-yes"), no: t("replace-no") },
    goAhead,
  );
}
