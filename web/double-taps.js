/**
 * Keeps the second half of a double tap from pressing a button that has only just taken the place
 * of the first.
 */
export class DoubleTaps {
  static #WITHIN_MS = 600;
  static #WITHIN_PIXELS = 24;

  /** @type {{button: Element | null, x: number, y: number, time: number}} */
  #last = { button: null, x: 0, y: 0, time: 0 };
  #isTouch = false;

  constructor() {
    const note = (/** @type {PointerEvent} */ it) => (this.#isTouch = it.pointerType === "touch");
    addEventListener("pointerdown", note, true);
    addEventListener("click", (event) => this.#guard(event), true);
  }

  /** @param {MouseEvent} event */
  #guard(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // A key has pressed it.
    if (event.detail === 0) return;
    const { x, y, timeStamp: time } = event;
    const isNear = Math.hypot(x - this.#last.x, y - this.#last.y) < DoubleTaps.#WITHIN_PIXELS;
    const isSoon = time - this.#last.time < DoubleTaps.#WITHIN_MS;
    const isSecond = this.#isTouch ? isNear && isSoon : event.detail > 1;
    if (!isSecond || !button || !this.#last.button || button === this.#last.button) {
      this.#last = { button, x, y, time };
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
