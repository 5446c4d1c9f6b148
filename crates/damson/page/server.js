/** @import { Action, Entry, Placed, Position, Setup, State } from "./types.js" */

import { pause } from "./board/motion.js";

/** The page's link to the program. A refusal is thrown as an error with the server's reason. */
export class Server {
  static #RETRY_MS = 700;
  static #MOST_UPLOAD_MIB = 16;

  /** @type {State | null} */
  #state = null;
  /** @type {Promise<unknown>} */
  #lastAction = Promise.resolve();
  #onState;

  /** @param {(state: State) => void} onState Gets each state that is newer than the last. */
  constructor(onState) {
    this.#onState = onState;
  }

  /** The rules and the board of the present game, in words. */
  get title() {
    return this.#state?.position.profile.title;
  }

  /**
   * Follows the state for ever, through restarts of the server.
   * @param {(connected: boolean) => void} onLink
   */
  async follow(onLink) {
    for (let connected = false; ;) {
      // A browser has few connections for one server, so a hidden tab holds none.
      if (document.hidden && this.#state) await Server.#visibilityChange();
      connected = await this.#poll(connected);
      onLink(connected);
      if (!connected) await pause(Server.#RETRY_MS);
    }
  }

  /**
   * Carries out `action` after those that were asked for before it.
   * @param {Action} action
   */
  async act(action) {
    const answer = this.#lastAction.then(() => Server.#post("api/action", action));
    this.#lastAction = answer.catch(() => null);
    this.#receive(await answer);
  }

  /**
   * The position that `setup` starts in, or else that of `board` under its rules.
   * @param {Setup} setup
   * @param {{pieces: Placed[], turn: number} | null} board
   * @returns {Promise<Position>}
   */
  position(setup, board = null) {
    return Server.#post("api/position", { setup, board });
  }

  /**
   * The games in `file`, or else in the file that was last opened.
   * @param {Blob | null} file
   * @returns {Promise<Entry[]>}
   */
  async collection(file = null) {
    if (file && file.size > Server.#MOST_UPLOAD_MIB * 2 ** 20) {
      throw new Error(`that file is too large: the limit is ${Server.#MOST_UPLOAD_MIB} MiB`);
    }
    return Server.#ask("api/collection", file ? { method: "PUT", body: file } : {});
  }

  /** @param {boolean} wait Whether to wait for a change. */
  async #poll(wait) {
    const hiding = new AbortController();
    const abort = () => hiding.abort();
    const query = wait && this.#state ? `?after=${this.#state.revision}` : "";
    document.addEventListener("visibilitychange", abort);
    const state = await Server.#ask(`api/state${query}`, { signal: hiding.signal }).catch(
      () => null,
    );
    document.removeEventListener("visibilitychange", abort);
    if (state) this.#receive(state);
    return state !== null || hiding.signal.aborted;
  }

  /** @param {State} state */
  #receive(state) {
    if (state.run === this.#state?.run && state.revision <= this.#state.revision) return;
    this.#state = state;
    this.#onState(state);
  }

  static #visibilityChange() {
    return new Promise((done) =>
      document.addEventListener("visibilitychange", done, { once: true }),
    );
  }

  /**
   * @param {string} route
   * @param {unknown} data
   */
  static #post(route, data) {
    const headers = { "Content-Type": "application/json" };
    return Server.#ask(route, { method: "POST", headers, body: JSON.stringify(data) });
  }

  /**
   * @param {string} route
   * @param {RequestInit} options
   */
  static async #ask(route, options) {
    const response = await fetch(route, options).catch(() => null);
    if (!response) throw new Error("the program is not answering: start it again to go on");
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
}
