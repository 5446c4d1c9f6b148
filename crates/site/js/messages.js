import { phrase } from "../../../web/catalogue.js";
import { byId, find, onClick, reveal, setText } from "../../../web/dom.js";
import { FailedDownload } from "./failed-download.js";

/** What only the site has to tell. parts/messages.html has the elements. */
export class Messages {
  #elsewhere = find("elsewhere", HTMLDialogElement);
  #aboutNetwork = "";

  /** @param {() => void} takeBack Has this tab take the games from the one that has them. */
  constructor(takeBack) {
    this.#elsewhere.addEventListener("close", takeBack);
    onClick({
      "play-here": () => this.#elsewhere.close(),
      "dismiss-alert": () => reveal({ "site-alert": false }),
    });
  }

  /** @param {string} problem Shown until it is put right. */
  storage(problem) {
    setText("storage-problem", problem);
    byId("storage-problem").hidden = problem === "";
  }

  /** @param {boolean} holdsWork */
  displaced(holdsWork) {
    reveal({ "elsewhere-unsaved": holdsWork });
    if (!this.#elsewhere.open) this.#elsewhere.showModal();
  }

  /** @param {string} text Shown until it is dismissed. */
  alert(text) {
    setText("site-alert-text", text);
    reveal({ "site-alert": true });
  }

  /** @param {unknown} error */
  cannotLoad(error) {
    const { trouble, cause } = Messages.#describe(error);
    this.alert(phrase("site-cannot-load", { trouble, cause }));
  }

  /** @param {unknown} error */
  networkMissing(error) {
    const { trouble, cause } = Messages.#describe(error);
    this.alert((this.#aboutNetwork = phrase("site-network-missing", { trouble, cause })));
  }

  networkCame() {
    if (byId("site-alert-text").textContent === this.#aboutNetwork) reveal({ "site-alert": false });
  }

  /**
   * @param {unknown} fault
   * @param {boolean} keepsGame
   */
  fault(fault, keepsGame) {
    const { cause } = Messages.#describe(fault);
    this.alert(phrase(keepsGame ? "site-fault-game-back" : "site-fault-game-shelved", { cause }));
  }

  /** @param {unknown} fault */
  cannotRecover(fault) {
    const { cause } = Messages.#describe(fault);
    this.alert(phrase("site-cannot-recover", { cause }));
  }

  /**
   * @param {unknown} fault
   * @param {boolean} willRetry
   */
  engineFault(fault, willRetry) {
    const { cause } = Messages.#describe(fault);
    this.alert(phrase(willRetry ? "site-engine-restarted" : "site-engine-stopped", { cause }));
  }

  /** @param {unknown} error */
  static #describe(error) {
    const trouble = error instanceof FailedDownload ? error.trouble : "other";
    return { trouble, cause: error instanceof Error ? error.message : String(error) };
  }
}
