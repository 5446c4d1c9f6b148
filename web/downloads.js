/** @import { Server } from "./server.js" */

import { phrase } from "./catalogue.js";
import { html } from "./dom.js";

/** Turns each link with a `data-route` into a download, whatever carries the page's requests. */
export class Downloads {
  /** Some browsers read the file only once the user has chosen where it goes. */
  static #KEPT_MS = 120_000;

  /**
   * @param {Server} server
   * @param {(error: unknown) => void} onFailure
   */
  constructor(server, onFailure) {
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a[data-route]") : null;
      if (!link) return;
      event.preventDefault();
      server.file(link.getAttribute("data-route") ?? "").then(Downloads.save, onFailure);
    });
  }

  /** @param {string} route What the button downloads. */
  static button(route) {
    const link = { href: "#", "data-route": route, class: "button quiet" };
    return html("a", link, phrase("page-download"));
  }

  /** @param {File} file */
  static save(file) {
    const href = URL.createObjectURL(file);
    html("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), Downloads.#KEPT_MS);
  }
}
