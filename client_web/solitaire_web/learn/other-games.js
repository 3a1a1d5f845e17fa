/** The rules of the other solo games, in words and pictures. */

/** @import { GameName } from "../rules/games.js" */
/** @import { Chapter } from "./chapters.js" */
/** @import { Picture } from "./pictures.js" */

/** @typedef {Chapter["points"]} Points */

/** @type {Points} */
const SPIDER = [
  {
    title: "Down in any suit",
    text: "Ten columns hold 54 of the 104 cards. Put a card on any card that is one rank higher. Anything may fill an empty column.",
    picture: {
      shows: "The 7 of hearts moves onto the 8 of spades and uncovers a queen",
      piles: [":? 7H", ":? 9S 8S", ">", ":QS", ":? 9S 8S 7H"],
    },
  },
  {
    title: "Only one suit moves together",
    text: "A run moves as one only if it is all of one suit. So the fewer suits you play with, the easier the game.",
    picture: {
      shows: "A run of spades, and a run that a heart breaks",
      piles: ["All three move:9S 8S 7S", "Only the 7:9S 8H 7S"],
    },
  },
  {
    title: "The stock deals a row",
    text: "Press the stock to put one card on every column. It can do so five times, but not while a column is empty.",
    picture: {
      shows: "The stock puts a card on each of three columns",
      piles: ["Stock:?", ">", ":? 6S 5S KH", ":? JH 2S", ":? 4H 9H"],
    },
  },
  {
    title: "A whole suit leaves",
    text: "A run from king to ace in one suit leaves the table by itself. Complete eight to win.",
    picture: {
      shows: "Spades from the king down to the ace",
      fan: "across",
      piles: ["From the king:KS QS JS", ">", "to the ace:3S 2S AS"],
    },
  },
];

/** @type {Points} */
const FREECELL = [
  {
    title: "Columns go down, red on black",
    text: "All 52 cards lie face up in eight columns. Put a card on one that is a rank higher and of the other colour. Anything may fill an empty column.",
    picture: {
      shows: "A red 6 moves onto a black 7 and frees an ace",
      piles: [":QD AC 6H", ":2D 7S", ">", ":QD AC", ":2D 7S 6H"],
    },
  },
  {
    title: "Four cells hold a card each",
    text: "Park any free card in a cell, and play it from there when it has a place.",
    picture: {
      shows: "A king moves to an empty cell and frees an ace",
      piles: [":5C AH KS", "Cell:", ">", ":5C AH", "Cell:KS"],
    },
  },
  {
    title: "Space lets a run move",
    text: "You can move one card more than there are empty cells. Each empty column doubles that, unless the run is going there.",
    picture: {
      shows: "Two empty cells let a run of three cards move",
      piles: ["Cell:", "Cell:", ">", "Three move:9C 8D 7S"],
    },
  },
  {
    title: "Foundations go up by suit",
    text: "Build each suit from ace to king. The deals have Microsoft’s numbers, and all but eight of the first million can be won.",
    picture: {
      shows: "The ace, 2 and 3 of clubs, leading to the king",
      fan: "across",
      piles: ["Start:AC 2C 3C", ">", "Finish:JC QC KC"],
    },
  },
];

/** @type {Points} */
const PYRAMID = [
  {
    title: "Pair cards that make 13",
    text: "Tap one card and then the other, and both leave. An ace counts 1, a jack 11 and a queen 12. A king leaves alone.",
    picture: {
      shows: "An 8 with a 5, a queen with an ace, and a king alone",
      fan: "across",
      piles: ["8 + 5:8S 5H", "12 + 1:QD AC", "13:KH"],
    },
  },
  {
    title: "Only free cards pair",
    text: "The pyramid has 28 cards in seven rows. A card is free once both of the cards that lie on it have gone.",
    picture: {
      shows: "A small pyramid, of which only the bottom row is free",
      fan: "rows",
      piles: [":6D", ":JS 3H", ":9C 4D 7S"],
    },
  },
  {
    title: "Draw for a partner",
    text: "The stock turns one card at a time. That card and the top of the waste are both free, and can pair with each other.",
    picture: {
      shows: "The stock, a drawn 10, and a 3 on the waste",
      piles: ["Stock:?", "Drawn:TH", "Waste:3C"],
    },
  },
  {
    title: "Clear the pyramid",
    text: "You have three passes through the stock, and win when the peak goes. Strict rules allow one pass, and all 52 cards must go.",
    picture: {
      shows: "The last card of the pyramid, a jack, pairs with a drawn 2",
      piles: ["Peak:JD", ">", "Drawn:2S"],
    },
  },
];

/** @type {Points} */
const CANFIELD = [
  {
    title: "The deal sets the base",
    text: "One card is dealt to a foundation, and the other three start with the same rank. Build each up by suit, from the king on to the ace, until all 52 cards are there.",
    picture: {
      shows: "A foundation that starts with the queen of hearts, and goes on to the king, ace and 2",
      fan: "across",
      piles: ["Base:QH", ">", "Round the corner:KH AH 2H"],
    },
  },
  {
    title: "Columns go down, red on black",
    text: "There are four columns, and they go round the corner too: a king lies on an ace. Any run can move.",
    picture: {
      shows: "A black king and red queen move onto a red ace",
      piles: [":KS QH", ":2C AD", ">", ":2C AD KS QH"],
    },
  },
  {
    title: "The reserve fills the spaces",
    text: "You can play the top one of its 13 cards, and it fills an empty column by itself. Once the reserve is gone, any card may fill one.",
    picture: {
      shows: "The top card of the reserve moves to an empty column",
      piles: ["Reserve:? ? 8D", ":", ">", "Reserve:? 4C", ":8D"],
    },
  },
  {
    title: "Draw by threes",
    text: "Press the stock to turn three cards, of which the top one can be played. Go through it as often as you like.",
    picture: {
      shows: "The stock, and three drawn cards on the waste",
      fan: "across",
      piles: ["Stock:?", ">", "Waste:6S JD 9C"],
    },
  },
];

/** @type {Record<Exclude<GameName, "klondike">, {lead: string, emblem: Picture, points: Points}>} */
export const OTHER_RULES = {
  spider: {
    lead: "Sort 104 cards into eight suits, from king to ace. Gentle with one suit, fierce with four.",
    emblem: { shows: "Runs of spades", piles: [":? KS QS JS", ":? ? 4S", ":? 9S 8S", ":? 3S 2S AS"] },
    points: SPIDER,
  },
  freecell: {
    lead: "Every card is face up and nearly every deal can be won. Plan ahead, with four cells to park in.",
    emblem: {
      shows: "An empty cell and three open columns",
      piles: [":", ":JD KD 2S", ":9H 8C", ":5H AD QC"],
    },
    points: FREECELL,
  },
  pyramid: {
    lead: "Take the pyramid apart in pairs that make 13. Quick to learn and quick to play.",
    emblem: { shows: "A small pyramid", fan: "rows", piles: [":KH", ":QS AD", ":8C 5H 6S"] },
    points: PYRAMID,
  },
  canfield: {
    lead: "Four columns, a reserve of 13, and foundations that start wherever the deal says.",
    emblem: { shows: "A reserve and three columns", piles: [":? ? 7D", ":2S AH KC", ":TD", ":6C 5H"] },
    points: CANFIELD,
  },
};
