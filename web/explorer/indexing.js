/** @import { Server } from "../server.js" */

import { pause } from "../board/motion.js";

/** Waits for the answer to a question whose games may have to be indexed first. */
export class Indexing {
  static #POLL_MS = 300;

  #server;
  #showShare;

  /**
   * @param {Server} server
   * @param {(share: number) => void} showShare Is told how far the indexing has come.
   */
  constructor(server, showShare) {
    this.#server = server;
    this.#showShare = showShare;
  }

  /**
   * Asks until the games of `source` are indexed. Gives null if the answer is no longer wanted.
   * @template T
   * @param {string} source
   * @param {() => Promise<{found: T | null, indexing: number | null}>} ask
   * @param {() => boolean} isWanted
   */
  async answer(source, ask, isWanted) {
    while (isWanted()) {
      const request = ask();
      await this.#watch(request, source, isWanted);
      const { found, indexing } = await request;
      if (!isWanted()) break;
      if (found) return found;
      if (indexing !== null) this.#showShare(indexing);
      await pause(Indexing.#POLL_MS / 10);
    }
    return null;
  }

  /**
   * A large file is indexed within one request, so others ask how far that has come.
   * @param {Promise<unknown>} request
   * @param {string} source
   * @param {() => boolean} isWanted
   */
  async #watch(request, source, isWanted) {
    const answerSoon = () => Promise.race([request, pause(Indexing.#POLL_MS)]);
    while (isWanted() && !(await answerSoon())) {
      const { indexing } = await this.#server.indexing(source);
      if (isWanted() && indexing !== null) this.#showShare(indexing);
    }
  }
}
