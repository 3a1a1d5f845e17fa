/** The rules of Klondike and of the race in words and pictures, and how to play them well. */

/** @import { Picture } from "./pictures.js" */
import { t } from "../i18n/text.js";

/**
 * @typedef {object} Chapter
 * @property {string} title
 * @property {string} lead
 * @property {{title: string, text: string, picture?: Picture}[]} points
 */

/** @returns {Chapter} */
export const klondikeChapter = () => ({
  title: t("learn-klondike-title"),
  lead: t("learn-klondike-lead"),
  points: [
    {
      title: t("learn-klondike-deal-title"),
      text: t("learn-klondike-deal"),
      picture: {
        shows: t("learn-klondike-deal-picture"),
        piles: ["KD", "7C", "AH", "TS", "4D", "QC", "9H"].map((top, under) => `${"? ".repeat(under)}${top}`),
      },
    },
    {
      title: t("learn-klondike-foundations-title"),
      text: t("learn-klondike-foundations"),
      picture: {
        shows: t("learn-klondike-foundations-picture"),
        fan: "across",
        piles: [[t("caption-start"), "AH 2H 3H"], ">", [t("caption-finish"), "JH QH KH"]],
      },
    },
    {
      title: t("learn-klondike-columns-title"),
      text: t("learn-klondike-columns"),
      picture: {
        shows: t("learn-klondike-columns-picture"),
        piles: ["? 8H 7C", "TD 9S", ">", "AD", "TD 9S 8H 7C"],
      },
    },
    {
      title: t("learn-klondike-gaps-title"),
      text: t("learn-klondike-gaps"),
      picture: {
        shows: t("learn-klondike-gaps-picture"),
        piles: ["? KS QD", "", ">", "5C", "KS QD"],
      },
    },
    {
      title: t("learn-klondike-draw-title"),
      text: t("learn-klondike-draw"),
      picture: {
        shows: t("learn-klondike-draw-picture"),
        fan: "across",
        piles: [[t("caption-stock"), "?"], ">", [t("caption-waste"), "TC 4D JS"]],
      },
    },
    {
      title: t("learn-klondike-input-title"),
      text: t("learn-klondike-input"),
      picture: {
        shows: t("learn-klondike-input-picture"),
        piles: [[t("caption-tap"), "3D 2S"], ">", [t("caption-foundation"), "AS"]],
      },
    },
  ],
});

/** @returns {Chapter} */
export const raceChapter = () => ({
  title: t("learn-race-title"),
  lead: t("learn-race-lead"),
  points: [
    {
      title: t("learn-race-decks-title"),
      text: t("learn-race-decks"),
      picture: {
        shows: t("learn-race-decks-picture"),
        piles: [
          [t("caption-one-player"), "?"],
          [t("caption-the-other"), "?1"],
        ],
      },
    },
    {
      title: t("learn-race-foundations-title"),
      text: t("learn-race-foundations"),
      picture: {
        shows: t("learn-race-foundations-picture"),
        shared: true,
        piles: ["4S", "2H1", "7D1", "AC"],
      },
    },
    {
      title: t("learn-race-contests-title"),
      text: t("learn-race-contests"),
      picture: {
        shows: t("learn-race-contests-picture"),
        shared: true,
        piles: [
          [t("caption-yours"), "6H"],
          [t("caption-one-place"), "5H1"],
          [t("caption-theirs"), "6H1"],
        ],
      },
    },
    {
      title: t("learn-race-end-title"),
      text: t("learn-race-end"),
      picture: {
        shows: t("learn-race-end-picture"),
        shared: true,
        piles: ["KS", "KH", "KC", "KD"],
      },
    },
  ],
});

/** @returns {Chapter} */
export const houseChapter = () => ({
  title: t("learn-house-title"),
  lead: t("learn-house-lead"),
  points: [
    { title: t("learn-house-head-start-title"), text: t("learn-house-head-start") },
    { title: t("learn-house-match-title"), text: t("learn-house-match") },
    { title: t("learn-house-shift-title"), text: t("learn-house-shift") },
    { title: t("learn-house-no-clock-title"), text: t("learn-house-no-clock") },
    { title: t("learn-house-pause-title"), text: t("learn-house-pause") },
    { title: t("learn-house-turns-title"), text: t("learn-house-turns") },
  ],
});

/** @returns {Chapter} */
export const strategyChapter = () => ({
  title: t("learn-strategy-title"),
  lead: t("learn-strategy-lead"),
  points: [
    {
      title: t("learn-strategy-dig-title"),
      text: t("learn-strategy-dig"),
    },
    {
      title: t("learn-strategy-landing-title"),
      text: t("learn-strategy-landing"),
    },
    {
      title: t("learn-strategy-king-title"),
      text: t("learn-strategy-king"),
    },
    {
      title: t("learn-strategy-threes-title"),
      text: t("learn-strategy-threes"),
    },
    {
      title: t("learn-strategy-across-title"),
      text: t("learn-strategy-across"),
    },
    {
      title: t("learn-strategy-contests-title"),
      text: t("learn-strategy-contests"),
    },
  ],
});

/** @returns {Chapter} */
export const oddsChapter = () => ({
  title: t("learn-odds-title"),
  lead: t("learn-odds-lead"),
  points: [
    { title: t("learn-odds-one-title"), text: t("learn-odds-one") },
    { title: t("learn-odds-three-title"), text: t("learn-odds-three") },
  ],
});
