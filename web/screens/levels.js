import { phrase } from "../catalogue.js";
import { byId, html, setText } from "../dom.js";
import { levelWords } from "../words.js";
import { chosen, offer } from "./parts.js";

/** The choice of a level, with how the chosen one plays. */
export class LevelField {
  static ALL = Array.from({ length: 10 }, (_, index) => index + 1);
  /** The highest against which there is a coach. */
  static COACHED = 3;

  #id;

  /** @param {string} id The element to fill. */
  constructor(id) {
    this.#id = id;
    const buttons = html("div", { id: `${id}-choices`, class: "segments levels" });
    byId(id).append(buttons, html("p", { id: `${id}-about`, class: "level-about" }));
    buttons.addEventListener("input", () => this.#describe());
  }

  /** @param {number} level */
  offer(level) {
    const choices = LevelField.ALL.map((it) => {
      return { value: it, content: [String(it)], title: levelWords(it) };
    });
    offer(`${this.#id}-choices`, choices, level);
    this.#describe();
  }

  read() {
    return Number(chosen(`${this.#id}-choices`));
  }

  #describe() {
    const level = this.read();
    setText(`${this.#id}-about`, phrase("page-level-about", { level, name: levelWords(level) }));
  }
}
