/** Ways into a solo game: by a link, or back into the one left unfinished. */

/** @import { Unfinished } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
/** @import { GameName } from "../rules/games.js" */
import { identity } from "../app/identity.js";
import { go, SOCKET_URL } from "../app/router.js";
import { readGame, soloGame } from "../app/solo-options.js";
import { numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ask, resignGame } from "../net/ask.js";
import { isKnown } from "../room/modes/index.js";
import { dealRange, parseDeal } from "../rules/deals.js";
import { GAMES } from "../rules/games.js";
import { confirmFirst } from "../ui/dialog.js";
import { el, setText } from "../ui/element.js";
import { problemScreen } from "./problem.js";
import { roomScreen } from "./room.js";

/**
 * The games to go back to, the latest first. If the server cannot say, none is listed.
 * @returns {Promise<Unfinished[]>}
 */
export async function unfinishedGames() {
  if (!identity.token) return [];
  const reply = await ask(SOCKET_URL, identity, { type: "statistics" }).catch(() => null);
  return reply?.answer.type === "statistics" ? reply.answer.unfinished.filter(isKnown) : [];
}

/**
 * A daily game waits in its calendar, and is not given up for another deal.
 * @type {(name: GameName) => (game: Unfinished) => boolean}
 */
export const isSoloOf =
  (name) =>
  ({ mode, daily, rules }) =>
    mode === "solo" && !daily && rules.game === name;

/** A field for a deal number, which is valid only if it is empty or holds one. */
export function dealField() {
  const number = el("input", {
    inputmode: "numeric",
    placeholder: t("field-deal-placeholder"),
    autocomplete: "off",
  });
  number.addEventListener("input", () => {
    number.setCustomValidity(parseDeal(number.value) === undefined ? dealRange() : "");
  });
  return number;
}

/**
 * Deals a game with the remembered options, in place of the one of its kind that was left unfinished.
 * @param {GameName} game
 * @param {HTMLInputElement} number
 * @param {Promise<Unfinished[]>} unfinished
 * @param {HTMLElement} errorLine
 */
export async function startSolo(game, number, unfinished, errorLine) {
  if (!number.reportValidity()) return;
  const wanted = parseDeal(number.value) ?? null;
  const { lastDeal = Infinity } = GAMES[game];
  if (wanted && wanted > lastDeal) {
    return setText(errorLine, t("refusal-option-last-deal", { game, last: lastDeal }));
  }
  const old = (await unfinished).find(isSoloOf(game));

  async function deal() {
    try {
      if (old) await resignGame(SOCKET_URL, identity, old.room);
    } catch (error) {
      return setText(errorLine, /** @type {Error} */ (error).message);
    }
    if (number.isConnected) go("", soloGame(wanted, new URLSearchParams({ game })));
  }

  if (!old?.moves) return deal();
  const detail = t("replace-detail", { count: old.moves, deal: numeral(old.deal ?? 0) });
  confirmFirst({ question: t("replace-question"), detail, yes: t("replace-yes"), no: t("replace-no") }, deal);
}

/**
 * @param {Address} address
 * @returns {Promise<Screen>}
 */
export async function soloScreen({ query }) {
  const deal = parseDeal(query.get("deal") ?? "");
  if (deal === undefined) return problemScreen(dealRange());
  try {
    const asksForNoMore = [...query.keys()].every((key) => key === "game");
    const left = asksForNoMore && (await unfinishedGames()).find(isSoloOf(readGame(query)));
    if (left) return roomScreen({ type: "join", room: left.room });
    return roomScreen(soloGame(deal, query));
  } catch (error) {
    if (error instanceof RangeError) return problemScreen(error.message);
    throw error;
  }
}
