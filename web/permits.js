/** @import { Permit } from "./types.js" */

/** Shows each part of the page that has a `data-needs` only while the state permits that. */
export class Permits {
  constructor() {
    // A key may press a button that is not shown.
    addEventListener("click", Permits.#guard, true);
    this.show([]);
  }

  /** @param {Permit[]} permits */
  show(permits) {
    for (const part of document.querySelectorAll("[data-needs]")) {
      const isPermitted = permits.some((it) => it === part.getAttribute("data-needs"));
      part.classList.toggle("withheld", !isPermitted);
    }
  }

  /** @param {Event} event */
  static #guard(event) {
    if (event.target instanceof Element && event.target.closest(".withheld"))
      event.stopPropagation();
  }
}
