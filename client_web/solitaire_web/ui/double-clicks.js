/** Keeps the second half of a double click from pressing whatever the first half has put under the pointer. */

const CONTROLS = "button, a, label, dialog, .board";

/** Whoever acts on `mousedown` looks at its `defaultPrevented`. */
export function guardDoubleClicks() {
  /** @type {Element | null} */
  let first = null;
  let isStray = false;

  /** @param {MouseEvent} event */
  function press(event) {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    isStray = event.detail === 2 && control !== first;
    first = control;
    if (isStray) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!isStray || event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("mousedown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}
