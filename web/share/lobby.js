/** @import { SharedGames, Transport } from "../types.js" */

import { explain } from "../words.js";
import { call } from "./calls.js";

/** The host's list of shared games, kept fresh while a dialog shows it. */
export class Lobby {
  static #PULSE_MS = 1000;

  /** @type {{dialog: HTMLDialogElement, show: (list: SharedGames) => void}[]} */
  #followers = [];
  #asked = 0;
  #transport;

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
    this.#pulse();
  }

  /**
   * @param {HTMLDialogElement} dialog
   * @param {(list: SharedGames) => void} show
   */
  follow(dialog, show) {
    this.#followers.push({ dialog, show });
  }

  /**
   * @param {string} route Under api/shared.
   * @param {unknown} [data]
   */
  ask(route, data) {
    return call(this.#transport, route ? `api/shared/${route}` : "api/shared", data);
  }

  /**
   * @param {string} route
   * @param {unknown} data
   * @param {HTMLElement} complaint Gets the reason for a refusal.
   */
  async change(route, data, complaint) {
    complaint.textContent = await this.ask(route, data).then(() => "", explain);
    await this.refresh();
  }

  async refresh() {
    const turn = ++this.#asked;
    const list = await this.ask("").catch(() => null);
    if (list && turn === this.#asked) for (const { show } of this.#followers) show(list);
  }

  async #pulse() {
    const isShown = this.#followers.some(({ dialog }) => dialog.open);
    if (isShown && !document.hidden) await this.refresh();
    setTimeout(() => this.#pulse(), Lobby.#PULSE_MS);
  }
}
