/** @import { Program } from "./program.js" */
/** @import { Network } from "./types.js" */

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

  /** @type {Map<string, Promise<Network | undefined>>} Those that have not failed. */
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
   * The network called `name`, or undefined if the search must go without.
   * @param {string} name
   * @returns {Promise<Network | undefined>}
   */
  async get(name) {
    const download = this.#downloads.get(name) ?? this.#download(name);
    this.#downloads.set(name, download);
    if (this.#missing.has(name)) return undefined;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#miss(name, new FailedDownload("slow"));
        resolve(undefined);
      }, Networks.#LONGEST_WAIT_MS);
      download.then(resolve).then(() => clearTimeout(timer));
    });
  }

  /** @param {string} name */
  async #download(name) {
    const signal = AbortSignal.timeout(Networks.#LONGEST_DOWNLOAD_MS);
    // The browser's cache may hold the copy that was damaged.
    const cache = this.#missing.has(name) ? "reload" : "default";
    try {
      const network = await this.#program.network(name, { signal, cache });
      if (this.#missing.delete(name)) this.#listener.networkCame();
      return network;
    } catch (error) {
      this.#downloads.delete(name);
      this.#miss(name, error);
    }
  }

  /**
   * @param {string} name
   * @param {unknown} cause
   */
  #miss(name, cause) {
    if (!this.#missing.has(name)) this.#listener.networkMissing(cause);
    this.#missing.add(name);
  }
}
