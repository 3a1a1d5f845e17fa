/** The guided positions of the practice board. */

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Lesson
 * @property {string} task
 * @property {string} praise
 * @property {string} goal The lesson is done when this card lies on a foundation.
 * @property {Position} position Every card that can be uncovered is named.
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    task: "Tap the ace to start a foundation. Then send up the 2 and the 3.",
    praise: "That is the whole aim: every suit, from ace to king.",
    goal: "3H0",
    position: { "0.t1": "9c 3H", "0.t3": "? 9s 2h AH", "0.t5": "? ? JC" },
  },
  {
    task: "An ace is hidden under the red 8. Drag the 8 onto a black 9, and play the ace.",
    praise: "The 7 came along, and the hidden card turned up by itself.",
    goal: "AS0",
    position: { "0.t1": "? qd as 8H 7C", "0.t3": "? 9D", "0.t5": "TH 9S" },
  },
  {
    task: "Move the king to an empty column, and dig out the ace beneath it.",
    praise: "Only a king can start a column, so empty one when you have a king to move.",
    goal: "AD0",
    position: { "0.t0": "? 5C", "0.t2": "? 8s ad qh KS", "0.t4": "? ? 3S", "0.t6": "? 7H" },
  },
  {
    task: "Nothing moves here. Press the stock until you find the ace of clubs, then play it and the 2.",
    praise: "When the columns have nothing to offer, draw.",
    goal: "2C0",
    position: { "0.stock": "9h ac 6d js", "0.t1": "? 8d 2C", "0.t3": "? ? 4S", "0.t5": "? TC" },
  },
  {
    task: "Now a race. Your opponent has built spades up to the 2. Get your 3 and 4 there first.",
    praise: "Two points for you, on a pile that they started. You are ready to race.",
    goal: "4S0",
    position: {
      "0.t1": "? jd 3S",
      "0.t3": "? 9c 4s 7D",
      "0.t5": "? ? 8C",
      "1.stock": "? ? ?",
      "1.t1": "? QH1",
      "1.t3": "? ? 3S1",
      "1.t5": "? 6D1",
      f0: "AS1 2S1",
    },
  },
];
