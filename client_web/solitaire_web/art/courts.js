/**
 * The jack, queen and king. The rank decides the head and the cut of the robe; the suit decides the
 * colours, the embroidery, what is held, and in which hand.
 *
 * A figure is drawn from the waist, at the origin, up to -51, and then again upside down.
 */

import { disc, layer, moved, paired, path, pip, wheel } from "./shapes.js";

const FACE = path("skin", "M-8.5-37H8.5V-27C8.5-14.5-8.5-14.5-8.5-27Z");
const NECK = path("skin", "M-4-21H4V-16L9-14L0-6L-9-14L-4-16Z");
const NOSE = path("line", "M.3-28.5L1.5-25H0");
const EYES = paired(disc("ink", 3.8, -28.8, 1.1), path("line", "M2-31.3Q4-32.5 6.2-31.2"));

/** @type {Record<string, string[]>} */
const FIGURES = {
  J: [
    path("robe", "M-30 0V-7Q-29-14-10-17H10Q29-14 30-7V0Z"),
    paired(path("trim", "M17-16Q33-17 34 0H20Z"), path("braid", "M22-14Q26-8 25.5-1M27-12Q30-7 29.8-1")),
    path("gold", "M-17-16L-11-17L7 0H-7Z"),
    path("hair", "M-10-37H10Q11-29 13-25Q11-21 6-22H-6Q-11-21-13-25Q-11-29-10-37Z"),
    path("skin", "M-4-21H4V-15H-4Z"),
    paired(path("linen", "M0-15.5L5-19.5L11-16.5L5-10.5Z")),
    FACE,
    path("line", "M-2.5-22.3Q0-20.5 2.8-22.6"),
    path("gold", "M4-40Q8-52 23-48Q19-39 4-40Z"),
    path("robe", "M-11-35C-22-41-9-48 3-46Q15-44 11-37Z"),
    path("trim", "M-10.5-37.5L10.5-39.5V-35.5L-10.5-33Z"),
    disc("gold", 6, -38, 2.4),
  ],
  Q: [
    path("hair", "M0-41C-15-41-12-29-16-22Q-20-14-12-11H12Q20-14 16-22C12-29 15-41 0-41Z"),
    path("robe", "M-31 0Q-30-12-11-15H11Q30-12 31 0Z"),
    NECK,
    paired(path("trim", "M9-15L19-18Q19-5 0 0V-6Q7-9 9-15Z")),
    paired(disc("linen", 14.5, -13, 1.2), disc("linen", 11.5, -8.5, 1.2), disc("linen", 7, -5.3, 1.2)),
    FACE,
    paired(path("hair", "M0-38Q-2-32-9.5-30L-10-38Z"), disc("gold", 9.3, -23.5, 1.5)),
    paired(disc("blush", 5, -25, 1.9)),
    path("lips", "M-2.6-22.2Q-1-23.6 0-22.8Q1-23.6 2.6-22.2Q0-19.4-2.6-22.2Z"),
    path("gold", "M-9.5-36L-12.5-44Q-6-39-4.5-42L0-47L4.5-42Q6-39 12.5-44L9.5-36Q0-39.5-9.5-36Z"),
    paired(disc("robe", 12.5, -44.5, 1.5)),
    disc("robe", 0, -41.3, 1.7),
  ],
  K: [
    path("robe", "M-37 0Q-36-16-12-20H12Q36-16 37 0Z"),
    path("trim", "M-12-18H12L8 0H-8Z"),
    paired(path("linen", "M10-21L22-18Q20-6 14 0H7Q12-9 10-21Z")),
    paired(path("ink", "M17-17l1.2 3h-2.4ZM15-11l1.2 3h-2.4ZM12.3-5.5l1.2 3h-2.4Z")),
    path("hair", "M-10-37H10Q11-28 14-23Q14-18 8-19H-8Q-14-18-14-23Q-11-28-10-37Z"),
    FACE,
    path("hair", "M-9-27Q-6-22.5 0-24Q6-22.5 9-27Q11-14 0-7Q-11-14-9-27Z"),
    paired(path("line", "M0-24Q3-19.5 7-22M3.5-17.5L2.5-13")),
    path("lips", "M-2-21Q0-22 2-21Q0-19-2-21Z"),
    path("robe", "M-10-39Q-9-47 0-46Q9-47 10-39Z"),
    path("gold", "M-10.5-34L-14-47L-6-41L0-49L6-41L14-47L10.5-34Z"),
    paired(disc("robe", 6.5, -37, 1.3)),
    disc("trim", 0, -38.5, 2),
  ],
};

/** What is held, with the grip at the origin. */
const STAFF = path("gold", "M-1.1 9V-28H1.1V9Z");
const STEM = path("line", "M0 6V-20") + paired(path("trim", "M0-6Q0-14 7-15Q7-8 0-6Z"));
const SWORD =
  path("steel", "M-2.8-6V-32L0-38L2.8-32V-6Z") +
  path("line", "M0-8V-30") +
  path("gold", "M-7-7H7V-4H1.3V7H-1.3V-4H-7Z");
const AXE = STAFF + path("steel", "M-4-28H2L7-33Q12-25 7-17L2-22H-4ZM-2-28L0-37L2-28Z");
const SCEPTRE =
  STAFF + path("gold", "M-1-29V-33H-3.5V-35H-1V-38H1V-35H3.5V-33H1V-29Z") + disc("trim", 0, -26, 4.5);
const SPEAR = STAFF + path("steel", "M0-38Q7-26 0-21Q-7-26 0-38Z") + path("robe", "M0-21L4-14H-4Z");
const PENNANT = STAFF + path("robe", "M-1-35H11L7-30L11-25H-1Z");
const ROSE = STEM + moved("translate(0 -24)", wheel(5, disc("robe", 0, -4.3, 3.4)), disc("gold", 0, 0, 2.8));
const TULIP = STEM + path("gold", "M0-18Q-8-19-6-31L-2.5-27L0-33L2.5-27L6-31Q8-19 0-18Z");
const MIRROR = path("gold", "M-1.1 7V-18H1.1V7Z") + disc("gold", 0, -23, 7.5) + disc("steel", 0, -23, 5);

/** @type {Record<string, Record<string, string>>} */
const HELD = {
  J: { C: SPEAR, D: PENNANT, H: SPEAR, S: AXE },
  Q: { C: TULIP, D: MIRROR, H: ROSE, S: SCEPTRE },
  K: { C: SCEPTRE, D: AXE, H: SWORD, S: SWORD },
};

/**
 * @param {string} rank
 * @param {string} suit
 */
export function court(rank, suit) {
  const hand = "CH".includes(suit) ? -1 : 1;
  const half = [
    disc("halo", 0, -27, 22),
    ...FIGURES[rank],
    EYES,
    NOSE,
    rank === "J" ? "" : pip(suit, -25 * hand, -5.5, 7, "embroidery"),
    moved(`scale(${hand} 1) translate(31 -10)`, HELD[rank][suit], disc("skin", 0, 0, 3.2)),
    pip(suit, -32 * hand, -38, 16),
  ].join("");
  return moved(
    "translate(50 83)",
    '<rect class="mount" x="-44" y="-51" width="88" height="102" rx="4"/>',
    layer("figure", wheel(2, half), disc("gold", 0, 0, 4.2), disc("robe", 0, 0, 2)),
  );
}
