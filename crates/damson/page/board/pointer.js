/** @import { Board, Handler } from "./board.js" */

/** Turns a mouse, a pen or a finger into picks, drags and drops. */
export class Pointer {
  static #DRAG_PIXELS = 4;

  /** @type {{square: number, x: number, y: number, lifted: boolean, dragged: boolean} | null} */
  #press = null;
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
    surface.addEventListener("contextmenu", (event) => this.#cancel(event));
    // A click must not leave the focus on the board, where it would take over the arrow keys.
    surface.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Puts back any piece that is being dragged. */
  abandon() {
    if (this.#press) this.#board.carry(this.#press.square, null);
    this.#press = null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const square = this.#board.locate(event).square;
    if (event.button !== 0 || !event.isPrimary || square === null) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const lifted = this.#handler.lift(square);
    this.#press = { square, x: event.clientX, y: event.clientY, lifted, dragged: false };
    if (lifted) this.#board.surface.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const [press, point] = [this.#press, this.#board.locate(event)];
    if (press?.lifted) {
      const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      press.dragged ||= distance > Pointer.#DRAG_PIXELS;
      if (press.dragged) this.#board.carry(press.square, point);
    }
    this.#handler.point(point.square);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, square] = [this.#press, this.#board.locate(event).square];
    if (!press || !event.isPrimary) return;
    this.abandon();
    if (press.lifted) this.#handler.drop(press.square, press.dragged ? square : press.square);
    else if (square === press.square) this.#handler.choose(square);
  }

  /** @param {Event} event */
  #cancel(event) {
    event.preventDefault();
    if (event instanceof PointerEvent && event.pointerType === "touch") return;
    this.abandon();
    this.#handler.cancel();
  }
}
