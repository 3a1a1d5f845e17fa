/** Building elements. Strings become text nodes, so nobody's name is ever read as markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} press
 * @param {"plain" | "primary" | "danger"} className
 */
export function button(label, press, className = "plain") {
  const element = el("button", { type: "button", class: className }, label);
  element.addEventListener("click", press);
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/**
 * Leaves unchanged text alone, so that a live region does not repeat itself.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Leaves unchanged attributes alone, since writing one may restyle its element. Null takes one away.
 * @param {Element} element
 * @param {Record<string, string | number | null>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * For what is updated at every move: assigning `hidden` restyles an element that is hidden already.
 * @param {Element} element
 * @param {boolean} isHidden
 */
export function setHidden(element, isHidden) {
  element.toggleAttribute("hidden", isHidden);
}

/**
 * Moves the focus to something that is no control, so that reading and tabbing go on from there.
 * @param {HTMLElement} element
 */
export function focusOn(element) {
  element.tabIndex = -1;
  element.classList.add("focus-target");
  element.focus({ preventScroll: true });
}

/**
 * Leaves alone each child that would look the same, so that the focus and a press on it outlast the news.
 * @param {HTMLElement} element
 * @param {HTMLElement[]} children What they do when pressed must follow from their markup.
 */
export function replaceIfChanged(element, children) {
  const unused = new Set(element.children);
  const kept = children.map((child) => {
    const same = [...unused].find((old) => old.isEqualNode(child));
    return same && unused.delete(same) ? same : child;
  });
  for (const old of unused) old.remove();
  kept.forEach((child, index) => {
    if (element.children[index] !== child) element.insertBefore(child, element.children[index] ?? null);
  });
}
