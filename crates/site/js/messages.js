import { byId, find, onClick, reveal, setText } from "../../../web/dom.js";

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
    this.alert(
      `Damson could not be loaded (${Messages.#cause(error)}). Reload the page to try again.`,
    );
  }

  /** @param {unknown} error */
  networkMissing(error) {
    const news = `The computer is weaker for now, because ${Messages.#cause(error)}.`;
    this.alert((this.#aboutNetwork = `${news} It tries again at each move.`));
  }

  networkCame() {
    if (byId("site-alert-text").textContent === this.#aboutNetwork) reveal({ "site-alert": false });
  }

  /**
   * @param {unknown} fault
   * @param {boolean} keepsGame
   */
  fault(fault, keepsGame) {
    const game = keepsGame ? "Your game is back as it was stored" : "Your game is in My games";
    this.alert(`Damson had a fault, and has started again. ${game}. ${Messages.#report(fault)}`);
  }

  /** @param {unknown} fault */
  cannotRecover(fault) {
    const news = "Damson cannot start because of a fault. Your stored games are untouched.";
    this.alert(`${news} ${Messages.#report(fault)}`);
  }

  /**
   * @param {unknown} fault
   * @param {boolean} willRetry
   */
  engineFault(fault, willRetry) {
    const sequel = willRetry ? "has started again" : "cannot go on until the page is reloaded";
    this.alert(`The computer had a fault, and ${sequel}. ${Messages.#report(fault)}`);
  }

  /** @param {unknown} fault */
  static #report(fault) {
    return `The fault: ${Messages.#cause(fault)}`;
  }

  /** @param {unknown} error */
  static #cause(error) {
    return error instanceof Error ? error.message : String(error);
  }
}
