/** @import { Board, Handler } from "./board.js" */

/** The square that has the keyboard. The board is one stop for Tab, and arrows move within it. */
export class Cursor {
  /** @type {Record<string, number[] | undefined>} */
  static #STEPS = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-Infinity, 0],
    End: [Infinity, 0],
    PageUp: [0, -Infinity],
    PageDown: [0, Infinity],
  };

  #square = -1;
  #board;
  #handler;

  /**
   * @param {Board} board
   * @param {Handler} handler
   */
  constructor(board, handler) {
    this.#board = board;
    this.#handler = handler;
    board.surface.addEventListener("keydown", (event) => this.#key(event));
    board.surface.addEventListener("focusin", (event) => this.#enter(event.target));
    // A screen reader clicks without a pointer.
    board.surface.addEventListener("click", (event) => {
      const isVirtual = event.detail === 0 && !(/** @type {PointerEvent} */ (event).pointerType);
      if (isVirtual && this.#enter(event.target)) this.#activate();
    });
  }

  /**
   * Finds its place on squares that have been drawn anew.
   * @param {boolean} focused Whether the old ones had the focus.
   */
  settle(focused) {
    const { geometry } = this.#board;
    if (!this.#board.cell(this.#square)) {
      this.#square = geometry.squareAt(0, geometry.height - 1) ?? 0;
    }
    this.#moveTo(this.#square);
    if (focused) this.focus();
  }

  /** @param {number} square */
  focus(square = this.#square) {
    this.#board.cell(square)?.focus();
  }

  /** @param {number} square */
  #moveTo(square) {
    this.#board.cell(this.#square)?.setAttribute("tabindex", "-1");
    this.#board.cell(square)?.setAttribute("tabindex", "0");
    this.#square = square;
  }

  /** @param {EventTarget | null} target */
  #enter(target) {
    if (!(target instanceof HTMLElement) || !target.dataset.square) return false;
    this.#moveTo(Number(target.dataset.square));
    this.#handler.point(this.#square);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = Cursor.#STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) this.#step(step);
    else if (event.key === "Enter" || event.key === " ") this.#activate();
    else if (event.key === "Escape") this.#handler.cancel();
    else return;
    event.preventDefault();
  }

  /** @param {number[]} step */
  #step([right, down]) {
    const { geometry } = this.#board;
    const { x, y } = geometry.place(this.#square);
    const column = Math.max(0, Math.min(x + right, geometry.width - 1));
    const row = Math.max(0, Math.min(y + down, geometry.height - 1));
    this.focus(geometry.squareAt(column, row) ?? this.#square);
  }

  #activate() {
    if (this.#handler.lift(this.#square)) this.#handler.release(this.#square, false);
    else this.#handler.choose(this.#square, false);
  }
}
