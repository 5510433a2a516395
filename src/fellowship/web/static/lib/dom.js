// Building elements. Strings always become text, so no name or message can turn into markup.

import { href } from "./address.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */

/**
 * An element. In `props`, `onclick` and the like are listeners, `class` may be a list with gaps,
 * `style` is an object (set through the CSSOM, which the CSP allows), and the rest are attributes:
 * `true` sets one, `false`, `null` and `undefined` leave it out, and `aria-*` spells booleans out.
 * An `href` that begins with a slash is the path of a page.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [props]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "href" && value.startsWith("/")) element.setAttribute(name, href(value));
    else if (name === "class") element.className = [value].flat().filter(Boolean).join(" ");
    else if (name === "style") {
      for (const [key, setting] of Object.entries(value)) element.style.setProperty(key, setting);
    } else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replace an element's children. Focus moves to the new child with the same `data-key`.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...nodes(children));
  const key = focused?.getAttribute("data-key");
  const heir = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * The element that the page is known to hold.
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`nothing matches ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/** @param {string} path of a style sheet, under /static */
export function addStyles(path) {
  const sheet = import.meta.resolve(`../${path}`);
  return document.head.appendChild(h("link", { rel: "stylesheet", href: sheet }));
}

/** @param {Child[]} children */
function nodes(children) {
  return /** @type {Leaf[]} */ (children.flat(4))
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}
