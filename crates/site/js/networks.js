/** @import { Program } from "./program.js" */
/** @import { Part } from "./types.js" */

import { FailedDownload } from "./failed-download.js";

/**
 * @typedef {object} NetworkListener
 * @property {(cause: unknown) => void} networkMissing
 * @property {() => void} networkCame
 */

/**
 * Downloads the engine's networks. A search waits for one only once, and not for long, since a
 * clock may be running. After that it goes without, and the download is tried in the background.
 */
export class Networks {
  static #LONGEST_WAIT_MS = 10_000;
  /** A download that hangs must end, or it would never be tried again. */
  static #LONGEST_DOWNLOAD_MS = 120_000;

  /** @type {Map<string, Promise<Part | undefined>>} Those that have not failed. */
  #downloads = new Map();
  /** @type {Set<string>} Those that were waited for in vain, until they come. */
  #missing = new Set();
  #program;
  #listener;

  /**
   * @param {Program} program
   * @param {NetworkListener} listener
   */
  constructor(program, listener) {
    this.#program = program;
    this.#listener = listener;
  }

  /**
   * The network with this `id`, or undefined if the search must go without.
   * @param {string} id
   * @returns {Promise<Part | undefined>}
   */
  async get(id) {
    const download = this.#downloads.get(id) ?? this.#download(id);
    this.#downloads.set(id, download);
    if (this.#missing.has(id)) return undefined;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#miss(id, new FailedDownload("slow"));
        resolve(undefined);
      }, Networks.#LONGEST_WAIT_MS);
      download.then(resolve).then(() => clearTimeout(timer));
    });
  }

  /** @param {string} id */
  async #download(id) {
    const signal = AbortSignal.timeout(Networks.#LONGEST_DOWNLOAD_MS);
    // The browser's cache may hold the copy that was damaged.
    const cache = this.#missing.has(id) ? "reload" : "default";
    try {
      const network = await this.#program.part(id, { signal, cache });
      if (this.#missing.delete(id)) this.#listener.networkCame();
      return network;
    } catch (error) {
      this.#downloads.delete(id);
      this.#miss(id, error);
    }
  }

  /**
   * @param {string} id
   * @param {unknown} cause
   */
  #miss(id, cause) {
    if (!this.#missing.has(id)) this.#listener.networkMissing(cause);
    this.#missing.add(id);
  }
}
