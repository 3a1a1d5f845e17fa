/** Playing out a solo game whose win is certain: when that is offered, when it is done unasked, and how. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { GameName } from "../rules/games.js" */
import { rankOf } from "../rules/cards.js";
import { pilesOf } from "../rules/piles.js";
import { ANY_FOUNDATION } from "../rules/predict.js";
import { Table } from "./table.js";

/**
 * @typedef {object} Ending
 * @property {(table: Table) => boolean} isOffered
 * @property {(table: Table) => boolean} isAutomatic
 * @property {boolean} [usesColumns] A card of the waste that cannot go up is put on a column.
 */

/** @type {Partial<Record<GameName, Ending>>} */
const ENDINGS = {
  klondike: {
    isOffered: (table) => (reachesEveryCard(table.room) && areColumnsOpen(table.room)) || wouldWin(table),
    isAutomatic: ({ room }) => hasDrawnAll(room) && areColumnsOpen(room),
    usesColumns: true,
  },
  freecell: { isOffered: wouldWin, isAutomatic: ({ room }) => columnsOf(room).every(descends) },
  canfield: { isOffered: wouldWin, isAutomatic: (table) => hasDrawnAll(table.room) && wouldWin(table) },
};

/** @param {Table} table */
export const canFinish = (table) => ENDINGS[table.room.rules.game]?.isOffered(table) ?? false;

/** @param {Table} table */
export const finishesItself = (table) => ENDINGS[table.room.rules.game]?.isAutomatic(table) ?? false;

/** Plays on, drawing when nothing else helps, until a whole pass brings nothing. @param {Table} table */
export function finish(table) {
  for (let idleTurnovers = 0; idleTurnovers < 2; ) {
    if (playTowardsFoundation(table)) {
      idleTurnovers = 0;
    } else {
      if (!table.room.piles["0.stock"]?.length) idleTurnovers++;
      if (!table.draw()) return;
    }
  }
}

/** @param {Table} table */
function playTowardsFoundation(table) {
  const { room } = table;
  /** @type {(from: string, to: string) => boolean} */
  function moveTop(from, to) {
    const card = room.piles[from].at(-1);
    return Boolean(card && table.move({ card, from, to }));
  }
  const columns = ENDINGS[room.rules.game]?.usesColumns ? pilesOf(room, "column") : [];
  return (
    Object.keys(room.pile_rules).some((pile) => moveTop(pile, ANY_FOUNDATION)) ||
    columns.some((column) => moveTop("0.waste", column))
  );
}

/** By trying it, unless the answer would give away a card. A single unseen card is no secret. @param {Table} table */
function wouldWin({ room, tally }) {
  const unseen = Object.entries(room.piles)
    .flatMap(([pile, cards]) => (pile === "0.stock" && tally.turnovers ? [] : cards))
    .filter((card) => !card);
  if (unseen.length > 1) return false;
  const trial = new Table(room, tally);
  finish(trial);
  return trial.isWon;
}

/** @param {Snapshot} room */
const columnsOf = (room) => pilesOf(room, "column").map((pile) => room.piles[pile]);

/** @param {Snapshot} room */
const areColumnsOpen = (room) => columnsOf(room).every(([bottom]) => bottom !== null);

/** @param {Snapshot} room */
const hasDrawnAll = ({ piles }) => !piles["0.stock"].length && !piles["0.waste"].length;

/** @param {Snapshot} room */
const reachesEveryCard = ({ rules }) => rules.draw === 1 && rules.passes === null;

/** No card lies on a lower one. @param {(string | null)[]} cards */
const descends = (cards) =>
  cards.slice(1).every((card, under) => rankOf(cards[under] ?? "") >= rankOf(card ?? ""));
