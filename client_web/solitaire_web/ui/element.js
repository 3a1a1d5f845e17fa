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
 * @param {string} label
 * @param {() => void} press
 * @param {"plain" | "primary"} look
 */
export function button(label, press, look = "plain") {
  const element = el("button", { type: "button", class: look }, label);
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
