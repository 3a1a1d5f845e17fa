/** A link to a solo game: a new one, or the one left unfinished. */

/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { BadLink } from "../app/links.js";
import { OPTIONS, readGame, soloGame } from "../app/solo-options.js";
import { t } from "../i18n/text.js";
import { loadSoloParts } from "../room/modes/parts-loader.js";
// So that the server preloads them with this page.
import "../room/modes/solo-parts.js";
import { dealRange, parseDeal } from "../rules/deals.js";
import { titleOf } from "../rules/games.js";
import { savedGame } from "../solo/saved-games.js";
import { withMasthead } from "../ui/masthead.js";
import { offerScreen } from "./offer.js";
import { gamesAtHand, isSoloOf } from "./parts/unfinished.js";
import { roomScreen } from "./room.js";

/**
 * @param {Address} address
 * @returns {Promise<Screen>}
 */
export default async function soloScreen({ query, isFresh }) {
  await loadSoloParts();
  const named = savedGame(query.get("saved") ?? "");
  if (named) return roomScreen(named.request, { saved: named });
  const deal = parseDeal(query.get("deal") ?? "");
  if (deal === undefined) throw new BadLink(dealRange());
  const [game, request] = [readGame(query), soloGame(deal, query)];
  const asksForNew = ["deal", ...Object.keys(OPTIONS)].some((name) => query.has(name));
  const left = asksForNew ? null : (await gamesAtHand()).find(isSoloOf(game));
  if (left)
    return roomScreen(left.saved?.request ?? { type: "join", room: left.room }, { saved: left.saved });
  query.delete("saved");
  if (isFresh) return roomScreen(request);
  return withMasthead(
    null,
    offerScreen(titleOf(game), t("offer-solo"), t("offer-solo-start"), `solo?${query}`),
  );
}
