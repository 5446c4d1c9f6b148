/** Timing, and the player's wish for less of it. */

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/**
 * Plays an animation, unless the player has asked for reduced motion, and then calls `after`.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 * @param {() => void} after
 */
export function animate(element, frames, options, after = () => {}) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) return after();
  element.animate(frames, { easing: "ease-in-out", ...options }).finished.then(after, after);
}
