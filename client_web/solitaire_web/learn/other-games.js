/** The rules of the other solo games, in words and pictures. */

/** @import { SoloGameName } from "../rules/games.js" */
/** @import { Chapter } from "./chapters.js" */
/** @import { Picture } from "./pictures.js" */
import { t } from "../i18n/text.js";

/** @typedef {Chapter["points"]} Points */

/** @returns {Points} */
const spiderPoints = () => [
  {
    title: t("learn-spider-columns-title"),
    text: t("learn-spider-columns"),
    picture: {
      shows: t("learn-spider-columns-picture"),
      piles: ["? 7H", "? 9S 8S", ">", "QS", "? 9S 8S 7H"],
    },
  },
  {
    title: t("learn-spider-runs-title"),
    text: t("learn-spider-runs"),
    picture: {
      shows: t("learn-spider-runs-picture"),
      piles: [
        [t("caption-all-three-move"), "9S 8S 7S"],
        [t("caption-only-the-7"), "9S 8H 7S"],
      ],
    },
  },
  {
    title: t("learn-spider-stock-title"),
    text: t("learn-spider-stock"),
    picture: {
      shows: t("learn-spider-stock-picture"),
      piles: [[t("caption-stock"), "?"], ">", "? 6S 5S KH", "? JH 2S", "? 4H 9H"],
    },
  },
  {
    title: t("learn-spider-suits-title"),
    text: t("learn-spider-suits"),
    picture: {
      shows: t("learn-spider-suits-picture"),
      fan: "across",
      piles: [[t("caption-from-the-king"), "KS QS JS"], ">", [t("caption-to-the-ace"), "3S 2S AS"]],
    },
  },
];

/** @returns {Points} */
const freecellPoints = () => [
  {
    title: t("learn-freecell-columns-title"),
    text: t("learn-freecell-columns"),
    picture: {
      shows: t("learn-freecell-columns-picture"),
      piles: ["QD AC 6H", "2D 7S", ">", "QD AC", "2D 7S 6H"],
    },
  },
  {
    title: t("learn-freecell-cells-title"),
    text: t("learn-freecell-cells"),
    picture: {
      shows: t("learn-freecell-cells-picture"),
      piles: ["5C AH KS", [t("caption-cell"), ""], ">", "5C AH", [t("caption-cell"), "KS"]],
    },
  },
  {
    title: t("learn-freecell-space-title"),
    text: t("learn-freecell-space"),
    picture: {
      shows: t("learn-freecell-space-picture"),
      piles: [[t("caption-cell"), ""], [t("caption-cell"), ""], ">", [t("caption-three-move"), "9C 8D 7S"]],
    },
  },
  {
    title: t("learn-freecell-foundations-title"),
    text: t("learn-freecell-foundations"),
    picture: {
      shows: t("learn-freecell-foundations-picture"),
      fan: "across",
      piles: [[t("caption-start"), "AC 2C 3C"], ">", [t("caption-finish"), "JC QC KC"]],
    },
  },
];

/** @returns {Points} */
const pyramidPoints = () => [
  {
    title: t("learn-pyramid-pairs-title"),
    text: t("learn-pyramid-pairs"),
    picture: {
      shows: t("learn-pyramid-pairs-picture"),
      fan: "across",
      piles: [
        [t("caption-eight-and-five"), "8S 5H"],
        [t("caption-queen-and-ace"), "QD AC"],
        [t("caption-king"), "KH"],
      ],
    },
  },
  {
    title: t("learn-pyramid-free-title"),
    text: t("learn-pyramid-free"),
    picture: {
      shows: t("learn-pyramid-free-picture"),
      fan: "rows",
      piles: ["6D", "JS 3H", "9C 4D 7S"],
    },
  },
  {
    title: t("learn-pyramid-draw-title"),
    text: t("learn-pyramid-draw"),
    picture: {
      shows: t("learn-pyramid-draw-picture"),
      piles: [
        [t("caption-stock"), "?"],
        [t("caption-drawn"), "TH"],
        [t("caption-waste"), "3C"],
      ],
    },
  },
  {
    title: t("learn-pyramid-win-title"),
    text: t("learn-pyramid-win"),
    picture: {
      shows: t("learn-pyramid-win-picture"),
      piles: [[t("caption-peak"), "JD"], ">", [t("caption-drawn"), "2S"]],
    },
  },
];

/** @returns {Points} */
const canfieldPoints = () => [
  {
    title: t("learn-canfield-base-title"),
    text: t("learn-canfield-base"),
    picture: {
      shows: t("learn-canfield-base-picture"),
      fan: "across",
      piles: [[t("caption-base"), "QH"], ">", [t("caption-round-the-corner"), "KH AH 2H"]],
    },
  },
  {
    title: t("learn-canfield-columns-title"),
    text: t("learn-canfield-columns"),
    picture: {
      shows: t("learn-canfield-columns-picture"),
      piles: ["KS QH", "2C AD", ">", "2C AD KS QH"],
    },
  },
  {
    title: t("learn-canfield-reserve-title"),
    text: t("learn-canfield-reserve"),
    picture: {
      shows: t("learn-canfield-reserve-picture"),
      piles: [[t("caption-reserve"), "? ? 8D"], "", ">", [t("caption-reserve"), "? 4C"], "8D"],
    },
  },
  {
    title: t("learn-canfield-draw-title"),
    text: t("learn-canfield-draw"),
    picture: {
      shows: t("learn-canfield-draw-picture"),
      fan: "across",
      piles: [[t("caption-stock"), "?"], ">", [t("caption-waste"), "6S JD 9C"]],
    },
  },
];

/** @type {Record<Exclude<SoloGameName, "klondike">, () => {lead: string, emblem: Picture, points: Points}>} */
export const OTHER_RULES = {
  spider: () => ({
    lead: t("learn-spider-lead"),
    emblem: { shows: t("learn-spider-emblem"), piles: ["? KS QS JS", "? ? 4S", "? 9S 8S", "? 3S 2S AS"] },
    points: spiderPoints(),
  }),
  freecell: () => ({
    lead: t("learn-freecell-lead"),
    emblem: {
      shows: t("learn-freecell-emblem"),
      piles: ["", "JD KD 2S", "9H 8C", "5H AD QC"],
    },
    points: freecellPoints(),
  }),
  pyramid: () => ({
    lead: t("learn-pyramid-lead"),
    emblem: { shows: t("learn-pyramid-emblem"), fan: "rows", piles: ["KH", "QS AD", "8C 5H 6S"] },
    points: pyramidPoints(),
  }),
  canfield: () => ({
    lead: t("learn-canfield-lead"),
    emblem: { shows: t("learn-canfield-emblem"), piles: ["? ? 7D", "2S AH KC", "TD", "6C 5H"] },
    points: canfieldPoints(),
  }),
};
