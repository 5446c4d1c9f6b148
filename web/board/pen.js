/** @import { Board } from "./board.js" */

/** @typedef {{ink: string, ends: number[]}} Stroke An arrow, or a ring if its ends are one square. */

/**
 * @typedef {object} Paper What a pen's owner does with its strokes.
 * @property {(stroke: Stroke | null) => void} preview One that is under way.
 * @property {(stroke: Stroke) => void} finish
 * @property {(square: number) => void} begin A stroke waits for its second square.
 * @property {() => void} wipe The board was pressed, and not to draw.
 */

/**
 * Turns gestures into arrows and rings. The right button always draws. While the pen is held, so do
 * the main button, a finger and the keys, and the board's other listeners hear nothing of those.
 */
export class Pen {
  static #RIGHT_BUTTON = 2;

  /** @type {string | null} The ink of a pen that is held. */
  #ink = null;
  /** @type {{from: number, ink: string, isRight: boolean} | null} */
  #press = null;
  /** @type {number | null} The square that was picked first. */
  #anchor = null;
  #board;
  #paper;

  /**
   * @param {Board} board
   * @param {Paper} paper
   */
  constructor(board, paper) {
    this.#board = board;
    this.#paper = paper;
    const around = board.frame.element;
    around.addEventListener("pointerdown", (event) => this.#down(event), true);
    around.addEventListener("pointermove", (event) => this.#move(event), true);
    around.addEventListener("pointerup", (event) => this.#up(event), true);
    around.addEventListener("pointercancel", () => this.lift(), true);
    around.addEventListener("keydown", (event) => this.#key(event), true);
    around.addEventListener("click", (event) => this.#click(event), true);
  }

  /** @param {string | null} ink Null puts the pen away. */
  hold(ink) {
    this.#ink = ink;
    this.#board.surface.classList.toggle("drawing", ink !== null);
    this.lift();
  }

  /** Drops a stroke that is under way. */
  lift() {
    this.#press = this.#anchor = null;
    this.#paper.preview(null);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const from = this.#board.locate(event).square;
    if (!event.isPrimary || from === null) return;
    // With a piece in hand, the right button only puts that back.
    const isRight = event.button === Pen.#RIGHT_BUTTON && !this.#board.hasPieceInHand;
    const ink = isRight ? this.#inkOf(event) : event.button === 0 && this.#ink;
    if (!ink) return this.#paper.wipe();
    event.stopPropagation();
    this.#press = { from, ink, isRight };
    this.#board.surface.setPointerCapture(event.pointerId);
    this.#move(event);
  }

  /** @param {PointerEvent} event Shift or Ctrl is red, Alt is blue, and both are yellow. */
  #inkOf({ shiftKey, ctrlKey, altKey, metaKey }) {
    const inks = [this.#ink ?? "green", "red", "blue", "yellow"];
    return inks[Number(shiftKey || ctrlKey) + 2 * Number(altKey || metaKey)];
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#press || !event.isPrimary) return;
    const { from, ink } = this.#press;
    const to = this.#board.locate(event).square;
    this.#paper.preview(to === null ? null : { ink, ends: [from, to] });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#press || !event.isPrimary) return;
    const { from, ink, isRight } = this.#press;
    const to = this.#board.locate(event).square;
    this.#press = null;
    if (to === from && !isRight) return this.#pick(to, ink);
    this.lift();
    if (to !== null) this.#paper.finish({ ink, ends: [from, to] });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Enter" || event.key === " ") this.#activate(event);
    if (event.key !== "Escape" || this.#anchor === null) return;
    event.preventDefault();
    this.lift();
  }

  /** @param {MouseEvent} event A screen reader clicks without a pointer. */
  #click(event) {
    const hasPointer = event instanceof PointerEvent && event.pointerType !== "";
    if (event.detail === 0 && !hasPointer) this.#activate(event);
  }

  /** @param {Event} event One on a square. */
  #activate(event) {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    if (!this.#ink || !square) return;
    event.preventDefault();
    event.stopPropagation();
    this.#pick(Number(square), this.#ink);
  }

  /**
   * @param {number} square
   * @param {string} ink
   */
  #pick(square, ink) {
    const from = this.#anchor;
    this.lift();
    if (from !== null) return this.#paper.finish({ ink, ends: [from, square] });
    this.#anchor = square;
    this.#paper.preview({ ink, ends: [square, square] });
    this.#paper.begin(square);
  }
}
