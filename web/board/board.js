/** @import { Hop, Placed, Profile } from "../types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Marks } from "./squares.js" */

import { html, Memo, styled } from "../dom.js";
import { Arrows } from "./arrows.js";
import { Cursor } from "./cursor.js";
import { Frame } from "./frame.js";
import { Geometry } from "./geometry.js";
import { Pieces } from "./pieces.js";
import { Pointer } from "./pointer.js";
import { Squares } from "./squares.js";

/**
 * @typedef {object} Handler What a board's owner does with the player's gestures.
 * @property {(square: number) => boolean} lift A press. Says whether it picks a piece up.
 * @property {(from: number, to: number | null) => void} drop Ends a drag that left its square.
 * @property {(square: number, isDouble: boolean) => void} release Lets go of a piece where it was.
 * @property {(square: number, isTap: boolean) => void} choose A click that lifted nothing.
 * @property {(square: number | null) => void} point
 * @property {() => void} cancel
 */

/** A board on the screen. It draws what it is told to, and knows no rules. */
export class Board {
  surface = html("div", { class: "board" });
  frame = new Frame(this.surface);
  geometry = new Geometry();
  /** Whether its marks show a move that has been begun. */
  hasPieceInHand = false;
  /** @type {{squares: Squares, pieces: Pieces, arrows: Arrows, drawn: Arrows} | null} */
  #layers = null;
  /** @type {{pointer: Pointer, cursor: Cursor} | null} */
  #input = null;
  #layout = new Memo();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(this.frame.element);
  }

  /**
   * Makes the board one to play on. Call it before the first `configure`.
   * @param {Handler} handler
   */
  listen(handler) {
    this.#input = { pointer: new Pointer(this, handler), cursor: new Cursor(this, handler) };
    this.#root.append(this.frame.watch());
  }

  /**
   * Draws an empty board, unless it is drawn so already. Says whether it did.
   * @param {Profile} profile
   * @param {boolean} flipped
   */
  configure(profile, flipped) {
    if (!this.#layout.changed(profile.title, profile.rules, flipped)) return false;
    const focused = this.surface.contains(document.activeElement);
    this.geometry = new Geometry(profile.width, profile.height, flipped);
    this.#layers = this.#layersFor(profile);
    this.surface.replaceChildren(...Object.values(this.#layers).map((layer) => layer.element));
    this.frame.label(profile, this.geometry);
    const holder = this.#root.closest(".screen") ?? this.#root;
    const shape = {
      columns: profile.width,
      rows: profile.height,
      ruled: Number(!profile.numbered),
    };
    styled(/** @type {HTMLElement} */ (holder), shape);
    this.#input?.cursor.settle(focused);
    return true;
  }

  /** @param {Profile} profile From the bottom up. */
  #layersFor(profile) {
    return {
      squares: new Squares(profile, this.geometry),
      pieces: new Pieces(profile, this.geometry),
      drawn: new Arrows(this.geometry, "arrows drawn"),
      arrows: new Arrows(this.geometry, "arrows"),
    };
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
    this.hasPieceInHand = Boolean(marks.selected?.length || marks.queued?.length);
    this.#layers?.squares.show(marks, (square) => this.pieceAt(square));
    this.#layers?.pieces.doom(marks.doomed ?? []);
  }

  /** @param {Arrow[]} arrows */
  point(arrows) {
    this.#layers?.arrows.show(arrows);
  }

  /** @param {Arrow[]} arrows Those that a person has drawn, which `point` leaves alone. */
  draw(arrows) {
    this.#layers?.drawn.show(arrows);
  }

  /** Has its owner drop a move that has been begun. */
  putBack() {
    this.#input?.pointer.cancel();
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

  /** @param {number | undefined} square Comes into sight, on a board that scrolls. */
  scrollTo(square) {
    const cell = square === undefined ? undefined : this.cell(square);
    if (cell && this.frame.scrolls) this.frame.scrollTo(cell);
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
