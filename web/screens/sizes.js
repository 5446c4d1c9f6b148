/** @import { Game, RuleSet } from "../types.js" */

import { Complaint, phrase } from "../catalogue.js";
import { byId, html } from "../dom.js";
import { chosen, offer } from "./parts.js";

/** The choice of a board's size. It follows the rules until it is made. */
export class SizeField {
  #isChosen = false;
  #element;

  /** @param {string} id The element to fill. */
  constructor(id) {
    this.#element = byId(id);
    this.#element.addEventListener("input", () => (this.#isChosen = true));
  }

  /**
   * Starts afresh.
   * @param {Game} game
   * @param {RuleSet | undefined} set
   * @param {number[] | null} size The width and height, unless they are those of `set`.
   */
  offer({ sides, range }, set, size = null) {
    const [width, height] = size ?? set?.size ?? [];
    this.#isChosen = size !== null && String(size) !== String(set?.size);
    if (range) {
      const fields = [field("width", width, range), field("height", height, range)];
      return this.#element.replaceChildren(...fields);
    }
    const allowed = set?.hasOneSize ? [set.size[0]] : sides;
    const choices = allowed.map((side) => ({ value: side, content: [`${side} × ${side}`] }));
    offer(this.#element.id, choices, width);
  }

  /**
   * @param {Game} game
   * @param {RuleSet | undefined} set
   */
  followRules(game, set) {
    if (!this.#isChosen || set?.hasOneSize) this.offer(game, set);
  }

  /** The width and height. Throws if either is not a whole number. */
  read() {
    const side = Number(chosen(this.#element.id));
    return side ? [side, side] : [...this.#element.querySelectorAll("input")].map(extentOf);
  }
}

/** @param {HTMLInputElement} input */
function extentOf({ valueAsNumber, value: given, name: extent, min: least, max: most }) {
  if (Number.isSafeInteger(valueAsNumber) && valueAsNumber >= 0) return valueAsNumber;
  throw new Complaint(given ? "page-extent-wrong" : "page-extent-missing", {
    extent,
    least,
    most,
    given,
  });
}

/**
 * @param {"width" | "height"} name
 * @param {number} value
 * @param {number[]} range
 */
function field(name, value, [min, max]) {
  const label = phrase(name === "width" ? "page-width" : "page-height");
  const input = html("input", { type: "number", name, value, min, max, step: 2 });
  return html("label", { class: "extent" }, label, input);
}
