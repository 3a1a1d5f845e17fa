/** The rules of Nerts in words and pictures, and its practice, for someone who knows Klondike. */

/** @import { Chapter } from "./chapters.js" */
/** @import { Lesson } from "./lessons.js" */
import { t } from "../i18n/text.js";

/** @returns {Chapter} */
export const nertsChapter = () => ({
  title: t("learn-rules"),
  lead: t("learn-nerts-lead"),
  points: [
    {
      title: t("learn-nerts-deal-title"),
      text: t("learn-nerts-deal"),
      picture: {
        shows: t("learn-nerts-deal-picture"),
        piles: ["?", "? ? 7D", "QC", "4H", "9S", "JD"],
      },
    },
    {
      title: t("learn-nerts-reserve-title"),
      text: t("learn-nerts-reserve"),
      picture: {
        shows: t("learn-nerts-reserve-picture"),
        piles: [[t("caption-reserve"), "? ? 7D"], "8S", ">", "? 2C", "8S 7D"],
      },
    },
    {
      title: t("learn-nerts-spaces-title"),
      text: t("learn-nerts-spaces"),
      picture: {
        shows: t("learn-nerts-spaces-picture"),
        piles: [[t("caption-reserve"), "? ? 5S"], "", ">", "? TH", "5S"],
      },
    },
    {
      title: t("learn-nerts-foundations-title"),
      text: t("learn-nerts-foundations"),
      picture: {
        shows: t("learn-nerts-foundations-picture"),
        shared: true,
        piles: ["3S", "6H1", "2C4", "9D5"],
      },
    },
    {
      title: t("learn-nerts-draw-title"),
      text: t("learn-nerts-draw"),
      picture: {
        shows: t("learn-klondike-draw-picture"),
        fan: "across",
        piles: [[t("caption-stock"), "?"], ">", [t("caption-waste"), "KH 3C 8D"]],
      },
    },
    {
      title: t("learn-nerts-score-title"),
      text: t("learn-nerts-score"),
      picture: {
        shows: t("learn-nerts-score-picture"),
        fan: "across",
        piles: [
          [t("caption-five-up"), "AS 2S 3S 4S 5S"],
          [t("caption-two-left"), "? QH"],
        ],
      },
    },
  ],
});

/** @type {(count: number) => string} */
const hidden = (count) => "? ".repeat(count);

const RIVAL = {
  "1.reserve": `${hidden(8)}JC1`,
  "1.stock": "? ? ?",
  "1.t0": "6D1",
  "1.t1": "9H1 8C1",
  "1.t2": "KD1",
  "1.t3": "4C1",
};

/** @returns {Lesson[]} */
export const nertsLessons = () => [
  {
    task: t("lesson-reserve-task"),
    praise: t("lesson-reserve-praise"),
    goal: "2H0",
    position: {
      ...RIVAL,
      "0.reserve": `${hidden(10)}5s 2h AH`,
      "0.t0": "QC",
      "0.t1": "7D",
      "0.t2": "9D",
      "0.t3": "KS",
    },
  },
  {
    task: t("lesson-space-task"),
    praise: t("lesson-space-praise"),
    goal: "AS0",
    position: {
      ...RIVAL,
      "0.reserve": `${hidden(7)}jc as QS`,
      "0.t0": "9S",
      "0.t1": "8H",
      "0.t2": "4D",
      "0.t3": "6H",
    },
  },
  {
    task: t("lesson-threes-task"),
    praise: t("lesson-threes-praise"),
    goal: "5D0",
    position: {
      ...RIVAL,
      "0.reserve": `${hidden(4)}kh 5D`,
      "0.stock": "4d 7h qh 2s 8d 9d",
      "0.t0": "JD",
      "0.t1": "KD",
      "0.t2": "7D",
      "0.t3": "2C",
      f0: "AD1 2D1 3D1",
    },
  },
  {
    task: t("lesson-out-task"),
    praise: t("lesson-out-praise"),
    goal: "3S0",
    position: {
      ...RIVAL,
      "0.reserve": "3s 7D",
      "0.t0": "QH",
      "0.t1": "9D 8S",
      "0.t2": "5H",
      "0.t3": "2C",
      f0: "AS0 2S1",
      f1: "AH0 2H0 3H0",
    },
  },
];
