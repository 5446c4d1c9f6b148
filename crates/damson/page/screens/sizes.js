/** @import { Game } from "../types.js" */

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
   * @param {number[]} usual The width and height that the rules are usually played on.
   * @param {number[]} size
   */
  offer({ sides, range }, usual, size = usual) {
    const [width, height] = size;
    this.#isChosen = String(size) !== String(usual);
    if (range) {
      const fields = [field("Width", width, range), field("Height", height, range)];
      return this.#element.replaceChildren(...fields);
    }
    const choices = sides.map((side) => ({ value: side, content: [`${side} × ${side}`] }));
    offer(this.#element.id, choices, width);
  }

  /**
   * @param {Game} game
   * @param {number[]} usual
   */
  followRules(game, usual) {
    if (!this.#isChosen) this.offer(game, usual);
  }

  /** The width and height. Throws if either is not a whole number. */
  read() {
    const side = Number(chosen(this.#element.id));
    return side ? [side, side] : [...this.#element.querySelectorAll("input")].map(extentOf);
  }
}

/** @param {HTMLInputElement} input */
function extentOf({ valueAsNumber, value, name, min, max }) {
  if (Number.isSafeInteger(valueAsNumber) && valueAsNumber >= 0) return valueAsNumber;
  const given = value && `, not ${value}`;
  throw new Error(`the ${name} must be an even whole number from ${min} to ${max}${given}`);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number[]} range
 */
function field(label, value, [min, max]) {
  const name = label.toLowerCase();
  const input = html("input", { type: "number", name, value, min, max, step: 2 });
  return html("label", { class: "extent" }, label, input);
}
