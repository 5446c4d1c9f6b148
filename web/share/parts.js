/** What the sharing screens have in common. */

import { phrase } from "../catalogue.js";
import { html, icon } from "../dom.js";

/**
 * A new dialog in the page.
 * @param {string} id Its heading is `id-title`.
 * @param {string} kind Its classes.
 * @param {string} title
 * @param {Node[]} parts
 */
export function dialog(id, kind, title, ...parts) {
  const close = html("button", { class: "quiet close" }, icon("close"), phrase("page-close"));
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", { id: `${id}-title` }, title),
    close,
  );
  const attributes = { id, class: kind, "aria-labelledby": `${id}-title` };
  return document.body.appendChild(html("dialog", attributes, heading, ...parts));
}

/**
 * @param {string} name
 * @param {() => unknown} work
 * @param {string | null} kind Its classes.
 */
export function button(name, work, kind = null) {
  const made = html("button", { type: "button", class: kind }, name);
  made.addEventListener("click", work);
  return made;
}

/**
 * A button for what cannot be undone. Its first press only asks for a second.
 * @param {string} name
 * @param {string} question
 * @param {() => unknown} work
 */
export function cautiousButton(name, question, work) {
  const made = html("button", { type: "button" }, name);
  const arm = (/** @type {boolean} */ isArmed) => {
    made.textContent = isArmed ? question : name;
    made.classList.toggle("danger", isArmed);
  };
  made.addEventListener("click", ({ detail }) => {
    const isArmed = made.classList.contains("danger");
    if (isArmed && detail > 1) return;
    arm(!isArmed);
    if (isArmed) work();
  });
  made.addEventListener("blur", () => arm(false));
  return made;
}

/**
 * Leaves the same text alone, so that a selection in it stays.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
