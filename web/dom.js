/** Finds and builds elements. Text only ever becomes text nodes, never markup. */

/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * The element with `id`, which must be a `kind`.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return find(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes Those that are false or null are left out.
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/**
 * Sets custom properties, which the content security policy allows where a `style` is refused.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Record<string, string | number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * Leaves the same text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Tells the styles its length too, so that they can make it fit.
 * @param {HTMLElement} field
 * @param {string} text
 */
export function setPlaceholder(field, text) {
  styled(field, { letters: text.length }).setAttribute("placeholder", text);
}

/**
 * Shows or hides elements by their ids. Focus in one that goes is handed to the move list.
 * @param {Record<string, boolean>} shown
 */
export function reveal(shown) {
  for (const [id, isShown] of Object.entries(shown)) {
    const element = byId(id);
    const losesFocus = !isShown && element.contains(document.activeElement);
    element.hidden = !isShown;
    if (losesFocus) byId("moves").focus({ preventScroll: true });
  }
}

/**
 * Switches buttons on or off by their ids. Unlike `disabled`, this lets one keep the focus.
 * @param {Record<string, boolean>} enabled
 */
export function enable(enabled) {
  for (const [id, isOn] of Object.entries(enabled)) byId(id).ariaDisabled = String(!isOn);
}

/**
 * Gives buttons their work, by their ids.
 * @param {Record<string, (event: MouseEvent) => unknown>} handlers
 */
export function onClick(handlers) {
  for (const [id, handler] of Object.entries(handlers)) {
    const button = byId(id);
    button.addEventListener("click", (event) => button.ariaDisabled === "true" || handler(event));
  }
}

/**
 * A handler for a click that ignores the second half of a double click, for what must not happen
 * twice.
 * @param {() => unknown} work
 */
export function singly(work) {
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || work();
}

/** @param {string} name One of the symbols in index.html. */
export function icon(name) {
  return svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/** Notices when the data behind some elements changes, so that they are rebuilt only then. */
export class Memo {
  #seen = "";

  /** @param {unknown[]} data */
  changed(...data) {
    const before = this.#seen;
    this.#seen = JSON.stringify(data);
    return this.#seen !== before;
  }
}
