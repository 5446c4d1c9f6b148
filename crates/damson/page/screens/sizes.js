/** The choice of a board's size in the new-game screen. */

/** @import { Game } from "../types.js" */

import { byId, html } from "../dom.js";
import { chosen, offer } from "./parts.js";

/**
 * @param {Game} game
 * @param {number[]} size The width and height to start with.
 */
export function offerSizes({ sides, range }, [width, height]) {
  if (range) {
    const fields = [field("Width", width, range), field("Height", height, range)];
    return byId("new-size").replaceChildren(...fields);
  }
  const choices = sides.map((side) => ({ value: side, content: [`${side} × ${side}`] }));
  offer("new-size", choices, width);
}

/** The width and height that are chosen. */
export function chosenSize() {
  const side = Number(chosen("new-size"));
  const fields = [...byId("new-size").querySelectorAll("input")];
  const whole = (/** @type {number} */ number) => Math.min(Math.max(Math.round(number), 0), 1e6);
  return side ? [side, side] : fields.map((input) => whole(Number(input.value)));
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number[]} range
 */
function field(name, value, [min, max]) {
  const input = html("input", { type: "number", name: "extent", value, min, max, step: 2 });
  return html("label", { class: "extent" }, name, input);
}
