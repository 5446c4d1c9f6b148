/** @import { Permit } from "../types.js" */

import { Parts } from "./parts.js";

/**
 * A worker's line to the page, which the module calls.
 *
 * A busy worker hears no message, and shared memory needs special response headers. So each search
 * has a permit: an empty script that the worker can import without yielding, until the page revokes
 * its object URL. Importing is the only way in which WebKit lets a file's worker read one.
 */
export class PageLink {
  static #LOOK_MS = 60;

  /** What the module last said before it trapped. */
  panic = "";
  #permit = { url: "", lasting: "" };
  #nextLook = 0;

  /** @param {Permit} permit That of the search that is about to start. */
  follow(permit) {
    this.#permit = permit;
    this.#nextLook = 0;
  }

  isCalledOff() {
    if (Parts.voidSearch) return true;
    if (performance.now() < this.#nextLook) return false;
    // In a browser that can import no object URL at all, a search runs to its end.
    const isRevoked =
      !PageLink.#imports(this.#permit.url) && PageLink.#imports(this.#permit.lasting);
    this.#nextLook = performance.now() + PageLink.#LOOK_MS;
    return isRevoked;
  }

  /** @param {string} progress */
  sendProgress(progress) {
    if (!Parts.voidSearch) postMessage({ progress });
  }

  /** @param {string} message */
  notePanic(message) {
    this.panic = message;
  }

  /** @param {string} url */
  static #imports(url) {
    try {
      self.importScripts(url);
      return true;
    } catch {
      return false;
    }
  }
}
