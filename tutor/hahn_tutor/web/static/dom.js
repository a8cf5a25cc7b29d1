// Builds elements. A string is only ever set as text, so no name or link can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | (() => void)>} Attributes */

/**
 * A function among the attributes listens to the event of that name. Null leaves one out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value != null) made.setAttribute(name, String(value));
  }
  return fill(made, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return parent;
}

/**
 * @param {string} kind its classes
 * @param {...(Child | Child[])} children
 */
export function box(kind, ...children) {
  return element("span", { class: kind }, ...children);
}

/**
 * @param {string} kind its classes
 * @param {() => void} click
 * @param {...(Child | Child[])} children
 */
export function button(kind, click, ...children) {
  return element("button", { type: "button", class: kind, click }, ...children);
}

/** @param {string} name of a symbol in icons.html */
export function icon(name) {
  return symbol(`icon-${name}`, "icon");
}

/**
 * @param {string} id of a drawing in the page
 * @param {string} [kind] its classes
 */
export function symbol(id, kind = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", kind);
  svg.setAttribute("aria-hidden", "true");
  return fill(svg, use);
}

/**
 * @param {string} name of the icon
 * @param {string} label
 * @param {() => void} click
 */
export function iconButton(name, label, click) {
  const attributes = { type: "button", class: "round", title: label, "aria-label": label, click };
  return element("button", attributes, icon(name));
}

/** @param {string} id of a part of index.html */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
