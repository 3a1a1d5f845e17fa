/** The guided positions of Klondike's practice board. */

/** @import { Position } from "./position.js" */
import { t } from "../i18n/text.js";

/**
 * @typedef {object} Lesson
 * @property {string} task
 * @property {string} praise
 * @property {string} goal The lesson is done when this card lies on a foundation.
 * @property {Position} position Every card that can be uncovered is named.
 */

/** @returns {Lesson[]} */
export const klondikeLessons = () => [
  {
    task: t("lesson-foundation-task"),
    praise: t("lesson-foundation-praise"),
    goal: "3H0",
    position: { "0.t1": "9c 3H", "0.t3": "? 9s 2h AH", "0.t5": "? ? JC" },
  },
  {
    task: t("lesson-uncover-task"),
    praise: t("lesson-uncover-praise"),
    goal: "AS0",
    position: { "0.t1": "? qd as 8H 7C", "0.t3": "? 9D", "0.t5": "TH 9S" },
  },
  {
    task: t("lesson-king-task"),
    praise: t("lesson-king-praise"),
    goal: "AD0",
    position: { "0.t0": "? 5C", "0.t2": "? 8s ad qh KS", "0.t4": "? ? 3S", "0.t6": "? 7H" },
  },
  {
    task: t("lesson-draw-task"),
    praise: t("lesson-draw-praise"),
    goal: "2C0",
    position: { "0.stock": "9h ac 6d js", "0.t1": "? 8d 2C", "0.t3": "? ? 4S", "0.t5": "? TC" },
  },
  {
    task: t("lesson-race-task"),
    praise: t("lesson-race-praise"),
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
