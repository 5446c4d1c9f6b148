/** One text that the browser keeps for the page. Where it forbids that, it lasts for this visit. */
export class Keepsake {
  /** @type {string | null} */
  #text = null;
  #area;
  #key;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} key
   */
  constructor(area, key) {
    this.#area = area;
    this.#key = key;
  }

  get text() {
    try {
      return window[this.#area].getItem(this.#key) ?? this.#text;
    } catch {
      return this.#text;
    }
  }

  /** Null forgets it. */
  set text(text) {
    try {
      window[this.#area].removeItem(this.#key);
      if (text !== null) window[this.#area].setItem(this.#key, text);
      this.#text = null;
    } catch {
      this.#text = text;
    }
  }
}
