import { Weights } from "./weights.js";

/**
 * A worker's line to the page, which the module calls.
 *
 * A busy worker hears no message, and shared memory needs special response headers. So each search
 * has a permit: an object URL that the worker can read without yielding, until the page revokes it.
 */
export class PageLink {
  static #LOOK_MS = 60;

  /** What the module last said before it trapped. */
  panic = "";
  #permit = "";
  #nextLook = 0;

  /** @param {string} permit That of the search that is about to start. */
  follow(permit) {
    this.#permit = permit;
    this.#nextLook = 0;
  }

  isCalledOff() {
    if (Weights.lacking) return true;
    if (performance.now() < this.#nextLook) return false;
    // In a browser that cannot read even this script's own URL, a search runs to its end.
    const isRevoked = !PageLink.#reads(this.#permit) && PageLink.#reads(location.href);
    this.#nextLook = performance.now() + PageLink.#LOOK_MS;
    return isRevoked;
  }

  /** @param {string} progress */
  sendProgress(progress) {
    if (!Weights.lacking) postMessage({ progress });
  }

  /** @param {string} message */
  notePanic(message) {
    this.panic = message;
  }

  /** @param {string} url */
  static #reads(url) {
    const request = new XMLHttpRequest();
    try {
      request.open("GET", url, false);
      request.send();
      return true;
    } catch {
      return false;
    }
  }
}
