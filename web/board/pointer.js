/** @import { Board, Handler } from "./board.js" */

/**
 * @typedef {object} Press
 * @property {number} square
 * @property {number} x
 * @property {number} y
 * @property {boolean} lifted
 * @property {boolean} isDouble Whether it is the second of a double click.
 * @property {boolean} [dragged]
 * @property {boolean} [strayed] Whether the piece has been over another square.
 */

/** Turns a mouse, a pen or a finger into picks, drags and drops. */
export class Pointer {
  static #DRAG_PIXELS = 4;
  static #DOUBLE_CLICK_MS = 500;

  /** @type {Press | null} */
  #press = null;
  #lastClick = { square: -1, time: 0 };
  #board;
  #handler;

  /**
   * @param {Board} board
   * @param {Handler} handler
   */
  constructor(board, handler) {
    this.#board = board;
    this.#handler = handler;
    const { surface } = board;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => this.abandon());
    surface.addEventListener("pointerleave", () => handler.point(null));
    surface.addEventListener("contextmenu", (event) => this.#askForMenu(event));
    surface.addEventListener("mousedown", (event) => this.#mouseDown(event));
  }

  /** Puts back any piece that is being dragged. */
  abandon() {
    if (this.#press) this.#board.carry(this.#press.square, null);
    this.#press = null;
  }

  /** The same, and drops a move that has been begun. */
  cancel() {
    this.abandon();
    this.#handler.cancel();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const square = this.#board.locate(event).square;
    if (event.button !== 0 || !event.isPrimary || square === null) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const since = event.timeStamp - this.#lastClick.time;
    const isDouble = square === this.#lastClick.square && since < Pointer.#DOUBLE_CLICK_MS;
    const lifted = !this.#maySwipe(event) && this.#handler.lift(square);
    this.#press = { square, x: event.clientX, y: event.clientY, lifted, isDouble };
    if (lifted) this.#board.surface.setPointerCapture(event.pointerId);
  }

  /** @param {MouseEvent} event */
  #mouseDown(event) {
    // A click must not leave the focus on the board, where it would take over the arrow keys.
    event.preventDefault();
    // The system may allow a double click more time than we do.
    if (this.#press && event.detail > 1) this.#press.isDouble = true;
  }

  /** @param {PointerEvent} event On a board that scrolls, a finger lifts nothing until it has tapped. */
  #maySwipe(event) {
    return event.pointerType === "touch" && this.#board.frame.scrolls;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const [press, point] = [this.#press, this.#board.locate(event)];
    if (press?.lifted) {
      const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      press.dragged ||= distance > Pointer.#DRAG_PIXELS;
      press.strayed ||= press.dragged && point.square !== press.square;
      if (press.dragged) this.#board.carry(press.square, point);
    }
    this.#handler.point(point.square);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, square] = [this.#press, this.#board.locate(event).square];
    if (!press || !event.isPrimary) return;
    this.abandon();
    this.#lastClick = { square: square ?? -1, time: event.timeStamp };
    if (press.strayed) this.#handler.drop(press.square, square);
    else if (press.lifted || square === press.square) this.#click(press, event);
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #click({ square, lifted, isDouble }, event) {
    const holds = lifted || (this.#maySwipe(event) && this.#handler.lift(square));
    if (holds) this.#handler.release(square, isDouble);
    else this.#handler.choose(square, event.pointerType === "touch");
  }

  /** @param {Event} event */
  #askForMenu(event) {
    event.preventDefault();
    if (event instanceof PointerEvent && event.pointerType === "touch") return;
    this.cancel();
  }
}
