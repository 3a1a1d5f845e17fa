/** Nobody scrolls a wall, so a list that does not fit is shown a page at a time. */

const PAGE_MS = 6000;

/**
 * The last page is a full one too.
 * @param {number} size
 * @returns {(count: number) => number} Given the list's length, where the page that is due now starts.
 */
export function turningPages(size) {
  let [page, turnedAt] = [0, Date.now()];
  return (count) => {
    if (Date.now() >= turnedAt + PAGE_MS) [page, turnedAt] = [page + 1, Date.now()];
    if (page * size >= count) page = 0;
    return Math.max(0, Math.min(page * size, count - size));
  };
}
