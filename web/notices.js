import { phrase } from "./catalogue.js";
import { byId, html, reveal, setText } from "./dom.js";

/** The three ways of telling the player something: a toast, a banner, and speech. */
export class Notices {
  static #TOAST_MS = 7000;
  static #MOST_SPOKEN = 4;

  /** What the banner says while nothing answers. */
  absence = phrase("page-program-stopped");
  #timer = 0;
  #connected = true;
  #isUnsaved = false;
  /** @type {string | null} */
  #problem = null;

  /**
   * Each screen has a place for it, where it covers nothing.
   * @param {string} text Shown for a few seconds. Empty text clears the toast.
   */
  toast(text) {
    clearTimeout(this.#timer);
    for (const place of document.querySelectorAll(".toast"))
      place.textContent = place.closest("main > [hidden]") ? "" : text;
    if (text) this.#timer = setTimeout(() => this.toast(""), Notices.#TOAST_MS);
  }

  /** @param {string} text For a screen reader alone. */
  say(text) {
    const spoken = byId("spoken");
    spoken.append(html("p", {}, text));
    if (spoken.children.length > Notices.#MOST_SPOKEN) spoken.firstElementChild?.remove();
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#connected = connected;
    this.#showBanner();
  }

  /**
   * @param {string | null} problem Shown until it is put right.
   * @param {boolean} isUnsaved Whether there are games that no file holds.
   */
  setProblem(problem, isUnsaved) {
    [this.#problem, this.#isUnsaved] = [problem, isUnsaved];
    this.#showBanner();
  }

  #showBanner() {
    const text = this.#connected ? (this.#problem ?? "") : this.absence;
    reveal({ banner: text !== "", "download-unsaved": this.#connected && this.#isUnsaved });
    setText("banner-text", text);
  }
}
