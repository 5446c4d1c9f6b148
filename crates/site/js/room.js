/** @import { Notice, RoomJob, RoomNews, Standing } from "./types.js" */
/** @import { NetworkListener } from "./networks.js" */
/** @import { Program } from "./program.js" */
/** @import { Store } from "./store.js" */

import { Complaint } from "../../../web/catalogue.js";
import { Engine } from "./engine.js";

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} alert
 * @property {(standing: Standing) => void} stored Hears of each try to store the room's changes.
 * @property {(fault: unknown) => void} crashed
 * @property {(fault: unknown, willRetry: boolean) => void} engineCrashed
 * @property {NetworkListener} networks
 */

/** One life of the room's worker, with its engine. Each change is stored before it is shown. */
export class Room {
  /** @type {number | undefined} */
  #revision;
  #changes = new EventTarget();
  /** @type {Promise<unknown>} */
  #lastCommit = Promise.resolve();
  #alarm = 0;
  #isResting = false;
  #line;
  #engine;
  #store;
  #listener;

  /**
   * @param {Program} program
   * @param {Store} store
   * @param {Listener} listener
   */
  constructor(program, store, listener) {
    const deliver = (/** @type {string} */ delivery) => this.tell({ do: "receive", delivery });
    this.#line = program.spawn();
    this.#engine = new Engine(program, deliver, listener.engineCrashed, listener.networks);
    this.#store = store;
    this.#listener = listener;
  }

  /** @param {RoomJob} job */
  async ask(job) {
    const news = /** @type {RoomNews} */ (await this.#line.ask(job).catch((it) => this.#crash(it)));
    if (this.#isResting) return news.answer;
    for (const notice of news.notices) this.#heed(notice);
    this.#setAlarm(news.timeout);
    await (this.#lastCommit = this.#lastCommit.then(() => this.#commit(news)));
    return news.answer;
  }

  /** @param {RoomJob} job One whose failure the listener hears of. */
  tell(job) {
    if (!this.#isResting) this.ask(job).catch(() => null);
  }

  /** Tries again to store what could not be. */
  storeAgain() {
    const attempt = async () => this.#isResting || this.#listener.stored(await this.#store.retry());
    this.#lastCommit = this.#lastCommit.then(attempt);
  }

  /**
   * Waits until the revision is no longer `seen`, or the room has gone.
   * @param {number} seen
   * @param {AbortSignal | null | undefined} signal
   */
  async outgrow(seen, signal) {
    if (seen !== this.#revision) return;
    await new Promise((resolve, reject) => {
      const options = { once: true, signal: signal ?? undefined };
      this.#changes.addEventListener("change", resolve, options);
      signal?.addEventListener("abort", reject);
    });
  }

  /** Stops the engine, the clock and all storing. The room can still be read. */
  rest() {
    this.#isResting = true;
    this.#engine.close();
    clearTimeout(this.#alarm);
  }

  /** Ends it, once what it has changed is stored. */
  async close() {
    this.rest();
    this.#line.close("closed");
    await this.#lastCommit;
    this.#announce(undefined);
  }

  /** @param {Notice} notice */
  #heed(notice) {
    if (notice.kind === "order") this.#engine.start(notice.text, notice.pause);
    if (notice.kind === "stop") this.#engine.stop();
    if (notice.kind === "alert") this.#listener.alert(notice.text);
  }

  /** @param {RoomNews} news */
  async #commit({ changes, notices }) {
    this.#listener.stored(await this.#store.commit(changes));
    for (const notice of notices) if (notice.kind === "revision") this.#announce(notice.revision);
  }

  /** @param {number | undefined} revision */
  #announce(revision) {
    this.#revision = revision;
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** @param {number | undefined} timeout */
  #setAlarm(timeout) {
    clearTimeout(this.#alarm);
    if (timeout !== undefined) this.#alarm = setTimeout(() => this.tell({ do: "wake" }), timeout);
  }

  /**
   * @param {unknown} fault
   * @returns {never}
   */
  #crash(fault) {
    if (!this.#isResting) {
      this.rest();
      this.#listener.crashed(fault);
    }
    throw new Complaint("site-not-done");
  }
}
