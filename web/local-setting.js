/**
 * One text that the browser keeps for the page. Where it forbids that, the text goes with the tab's
 * place in its history instead, and so lasts through a reload.
 */
export class LocalSetting {
  /** @type {string | null} What the browser would not keep. */
  #text;
  #area;
  #key;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} key
   */
  constructor(area, key) {
    this.#area = area;
    this.#key = key;
    this.#text = history.state?.[key] ?? null;
    addEventListener("popstate", () => this.#text !== null && this.#hold(this.#text));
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
      if (this.#text !== null) this.#hold(null);
    } catch {
      this.#hold(text);
    }
  }

  /** Whether it lasts only as long as this tab. */
  get isFleeting() {
    return this.#text !== null;
  }

  /** @param {string | null} text */
  #hold(text) {
    this.#text = text;
    history.replaceState({ ...history.state, [this.#key]: text }, "");
  }
}
