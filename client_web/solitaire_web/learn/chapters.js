/** The rules of each game in words and pictures, and how to play it well. */

/** @import { Picture } from "./pictures.js" */

/**
 * @typedef {object} Chapter
 * @property {string} title
 * @property {string} lead
 * @property {{title: string, text: string, picture?: Picture}[]} points
 */

/** @type {Chapter} */
export const KLONDIKE = {
  title: "Klondike",
  lead: "The classic solitaire. Uncover your cards and send all 52 to the foundations.",
  points: [
    {
      title: "The deal",
      text: "Seven columns hold one to seven cards, with the top card face up. The other 24 cards are your stock.",
      picture: {
        shows: "Seven columns, each one card longer than the last",
        piles: ["KD", "7C", "AH", "TS", "4D", "QC", "9H"].map((top, under) => `:${"? ".repeat(under)}${top}`),
      },
    },
    {
      title: "Foundations go up by suit",
      text: "An ace starts a foundation. Follow it with the 2 of the same suit, then the 3, and so on to the king.",
      picture: {
        shows: "The ace, 2 and 3 of hearts, leading to the king",
        fan: "across",
        piles: ["Start:AH 2H 3H", ">", "Finish:JH QH KH"],
      },
    },
    {
      title: "Columns go down, red on black",
      text: "Put a card on one that is a rank higher and of the other colour. The cards on top of it come along, and the card that you uncover turns up.",
      picture: {
        shows: "A red 8, with a black 7 on it, moves onto a black 9 and uncovers an ace",
        piles: [":? 8H 7C", ":TD 9S", ">", ":AD", ":TD 9S 8H 7C"],
      },
    },
    {
      title: "Only a king fills a gap",
      text: "An empty column takes a king, alone or with the cards that lie on it.",
      picture: {
        shows: "A king and queen move into an empty column",
        piles: [":? KS QD", ":", ">", ":5C", ":KS QD"],
      },
    },
    {
      title: "Draw for more",
      text: "Press the stock to turn one card, or three, onto the waste. Only the top one can be played. When the stock runs out, press again to turn the waste over.",
      picture: {
        shows: "The stock, and three drawn cards on the waste",
        fan: "across",
        piles: ["Stock:?", ">", "Waste:TC 4D JS"],
      },
    },
    {
      title: "Tap or drag",
      text: "Tap a card to send it to its best place, or drag it where you want it. Playing alone, you can undo as much as you like, though the game is then marked as assisted.",
      picture: {
        shows: "The 2 of spades goes onto the ace of spades",
        piles: ["Tap:3D 2S", ">", "Foundation:AS"],
      },
    },
  ],
};

/** @type {Chapter} */
export const DOUBLE = {
  title: "Double solitaire",
  lead: "Klondike as a race. Nobody takes turns, and nothing can be undone.",
  points: [
    {
      title: "A deck each",
      text: "Your columns, stock and waste are yours alone. Each deck has its own colour and emblem.",
      picture: {
        shows: "A blue deck with a star, and an orange deck with a moon",
        piles: ["One player:?", "The other:?1"],
      },
    },
    {
      title: "Foundations for everyone",
      text: "Anyone may build on any of the eight foundations. Each of your cards there scores a point, and its frame shows that it is yours.",
      picture: {
        shows: "Four foundations, topped by cards from both decks",
        shared: true,
        piles: [":4S", ":2H1", ":7D1", ":AC"],
      },
    },
    {
      title: "First come, first served",
      text: "When you both go for one place, the quicker card stays. The other goes to another foundation if it fits, or comes back.",
      picture: {
        shows: "Both players hold the 6 of hearts, and only one 5 of hearts waits",
        shared: true,
        piles: ["Yours:6H", "One place:5H1", "Theirs:6H1"],
      },
    },
    {
      title: "How it ends",
      text: "Play all 52 of your cards and you win at once. If you are both stuck, or two minutes pass without progress, the higher score wins. Equal scores share the win.",
      picture: {
        shows: "Four kings from one deck, on the foundations",
        shared: true,
        piles: [":KS", ":KH", ":KC", ":KD"],
      },
    },
  ],
};

/** @type {Chapter} */
export const STRATEGY = {
  title: "Play better",
  lead: "Six habits, for playing alone and for racing.",
  points: [
    {
      title: "Dig first",
      text: "Prefer a move that turns up a card. Given two, dig where more cards are hidden.",
    },
    {
      title: "Keep a landing place",
      text: "Aces and 2s can always go up. A red 5 may still be needed to hold a black 4, so alone, let it wait.",
    },
    {
      title: "Have a king ready",
      text: "An empty column is no use without one. Choose the king whose colour suits the queen and jack that you need to move.",
    },
    {
      title: "Count in threes",
      text: "In draw three, the same cards come round until you play one. Taking a card changes what you see after it on the next pass.",
    },
    {
      title: "In a race, look across",
      text: "Your 6 opens a place for their 7. If you hold the 7 too, play both in one breath.",
    },
    {
      title: "Take contested places",
      text: "If you both show the same card, play yours now. A card that only you can play will wait a moment.",
    },
  ],
};

/** @type {Chapter} */
export const ODDS = {
  title: "The odds",
  lead: "Not every deal can be won. These figures are for a player who knows where every card lies, so expect to win fewer (Blake and Gent, arXiv 1906.12314).",
  points: [
    { title: "Draw one: 90.5%", text: "About one deal in ten is lost however well you play." },
    { title: "Draw three: 81.9%", text: "Nearly one deal in five is lost however well you play." },
  ],
};
