/** @import { Hop, Placed, Profile } from "../types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Marks } from "./squares.js" */

import { html, Memo, styled } from "../dom.js";
import { Arrows } from "./arrows.js";
import { Cursor } from "./cursor.js";
import { Geometry } from "./geometry.js";
import { Pieces } from "./pieces.js";
import { Pointer } from "./pointer.js";
import { Squares } from "./squares.js";

/**
 * @typedef {object} Handler What a board's owner does with the player's gestures.
 * @property {(square: number) => boolean} lift A press. Says whether it picks a piece up.
 * @property {(from: number, to: number | null) => void} drop Lets go of a lifted piece.
 * @property {(square: number) => void} choose A click that lifted nothing.
 * @property {(square: number | null) => void} point
 * @property {() => void} cancel
 */

/** A board on the screen. It draws what it is told to, and knows no rules. */
export class Board {
  surface = html("div", { class: "board" });
  geometry = new Geometry();
  /** @type {{squares: Squares, pieces: Pieces, arrows: Arrows} | null} */
  #layers = null;
  /** @type {{pointer: Pointer, cursor: Cursor} | null} */
  #input = null;
  #layout = new Memo();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(html("div", { class: "board-frame" }, this.surface));
  }

  /**
   * Makes the board one to play on. Call it before the first `configure`.
   * @param {Handler} handler
   */
  listen(handler) {
    this.#input = { pointer: new Pointer(this, handler), cursor: new Cursor(this, handler) };
    const words = "This board is too large for this screen. Scroll it, or use a larger window.";
    const warning = html("p", { class: "cramped", hidden: true }, words);
    this.#root.prepend(warning);
    const check = () => (warning.hidden = this.surface.offsetWidth <= this.#root.offsetWidth + 1);
    const observer = new ResizeObserver(() => requestAnimationFrame(check));
    [this.#root, this.surface].forEach((element) => observer.observe(element));
  }

  /**
   * Draws an empty board, unless it is drawn so already. Says whether it did.
   * @param {Profile} profile
   * @param {boolean} flipped
   */
  configure(profile, flipped) {
    if (!this.#layout.changed(profile.title, flipped)) return false;
    const focused = this.surface.contains(document.activeElement);
    this.geometry = new Geometry(profile.width, profile.height, flipped);
    const squares = new Squares(profile, this.geometry);
    const [pieces, arrows] = [new Pieces(profile, this.geometry), new Arrows(this.geometry)];
    this.#layers = { squares, pieces, arrows };
    this.surface.replaceChildren(squares.element, pieces.element, arrows.element);
    const usesAllSquares = profile.squares.every((square) => square.number === null);
    this.surface.classList.toggle("slate", usesAllSquares);
    const holder = this.#root.closest(".screen") ?? this.#root;
    styled(/** @type {HTMLElement} */ (holder), { columns: profile.width, rows: profile.height });
    this.#input?.cursor.settle(focused);
    return true;
  }

  /** @param {Placed[]} pieces */
  show(pieces) {
    this.#input?.pointer.abandon();
    this.#layers?.pieces.show(pieces);
  }

  /**
   * Makes a hop, and returns the milliseconds until it has landed.
   * @param {Hop} hop
   * @param {boolean} slide
   */
  hop(hop, slide) {
    this.#input?.pointer.abandon();
    return this.#layers?.pieces.hop(hop, slide) ?? 0;
  }

  /** @param {Marks} marks These replace all the earlier ones. */
  mark(marks) {
    this.#layers?.squares.show(marks, (square) => this.pieceAt(square));
    this.#layers?.pieces.doom(marks.doomed ?? []);
  }

  /** @param {Arrow[]} arrows */
  point(arrows) {
    this.#layers?.arrows.show(arrows);
  }

  /** @param {number} square */
  pieceAt(square) {
    return this.#layers?.pieces.at(square);
  }

  /** @param {number} square */
  cell(square) {
    return this.#layers?.squares.cell(square);
  }

  /**
   * @param {number} square
   * @param {{x: number, y: number} | null} point
   */
  carry(square, point) {
    this.#layers?.pieces.carry(square, point);
  }

  focus() {
    this.#input?.cursor.focus();
  }

  /**
   * Where a pointer is, measured in squares, and the square there.
   * @param {MouseEvent} event
   */
  locate(event) {
    const box = this.surface.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * this.geometry.width;
    const y = ((event.clientY - box.top) / box.height) * this.geometry.height;
    return { x, y, square: this.geometry.squareAt(x, y) };
  }
}
