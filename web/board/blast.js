/** The explosion of a piece that removes itself. */

import { html, styled } from "../dom.js";
import { animate } from "./motion.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * Draws a flash at `centre`, and throws the `debris` away from it.
 * @param {HTMLElement} layer
 * @param {Point} centre
 * @param {HTMLElement[]} debris
 * @param {number} delay
 */
export function explode(layer, centre, debris, delay) {
  const options = { duration: 520, delay, easing: "cubic-bezier(0.1, 0.6, 0.3, 1)" };
  const flash = styled(html("div", { class: "blast" }), centre);
  const reach = debris.length > 2 ? 3.6 : 2.6;
  const frames = [
    { scale: 0.4, opacity: 1 },
    { opacity: 0.9, offset: 0.6 },
    { scale: reach, opacity: 0 },
  ];
  layer.append(flash);
  animate(flash, frames, options, () => flash.remove());
  for (const element of debris) {
    animate(element, [thrown(element, centre)], options, () => element.remove());
  }
}

/**
 * @param {HTMLElement} element
 * @param {Point} centre
 */
function thrown(element, centre) {
  const away = (/** @type {"x" | "y"} */ axis) => {
    const place = Number(element.style.getPropertyValue(`--${axis}`));
    return `${(place - centre[axis]) * 110}%`;
  };
  const transform = `translate(${away("x")}, ${away("y")}) rotate(70deg) scale(0.4)`;
  return { transform, opacity: 0, filter: "brightness(2)" };
}
