/** @import { Hop, Piece, Placed, Profile } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */

import { html, styled } from "../dom.js";
import { Art } from "./art.js";
import { explode } from "./blast.js";
import { animate } from "./motion.js";

/** @typedef {Piece & {element: HTMLElement}} Token */

/** The pieces on a board. Every change takes effect at once, and its animation only follows. */
export class Pieces {
  static #SLIDE_MS = 150;
  static #MS_PER_SQUARE = 30;
  static #LONGEST_SLIDE_MS = 450;
  static #FADE_MS = 220;
  static #FARTHEST_MATCH = 12;

  element = html("div", { class: "pieces", "aria-hidden": "true" });
  /** @type {Map<number, Token>} */
  #tokens = new Map();
  #profile;
  #geometry;

  /**
   * @param {Profile} profile
   * @param {Geometry} geometry
   */
  constructor(profile, geometry) {
    this.#profile = profile;
    this.#geometry = geometry;
  }

  /** @param {number} square */
  at(square) {
    return this.#tokens.get(square);
  }

  /**
   * Shows `pieces`, sliding those that seem to have moved.
   * @param {Placed[]} pieces
   */
  show(pieces) {
    const spare = this.#tokens;
    this.#tokens = new Map();
    const arrivals = pieces.filter((piece) => !this.#adopt(spare, piece.square, piece));
    for (const piece of arrivals) {
      const from = this.#nearest(spare, piece);
      if (from !== undefined && this.#adopt(spare, from, piece)) this.#slide(from, piece.square);
      else this.#add(piece.square, piece);
    }
    for (const token of spare.values()) Pieces.#fade(token, 0);
  }

  /**
   * Makes a hop, and returns the milliseconds until it has landed.
   * @param {Hop} hop
   * @param {boolean} slide False if the player has dragged the piece there.
   */
  hop({ from, to, piece, removed, changed, explodes }, slide) {
    this.#take(from)?.element.remove();
    const displaced = this.#take(to);
    this.#add(to, piece);
    const delay = slide ? this.#slide(from, to) : 0;
    const take = (/** @type {number} */ at) =>
      at === to && !explodes ? displaced : this.#take(at);
    const gone = removed.flatMap((square) => take(square) ?? []);
    if (explodes) {
      const debris = gone.map((token) => token.element);
      explode(this.element, this.#geometry.place(to), debris, delay);
    } else gone.forEach((token) => Pieces.#fade(token, delay / 2));
    changed.forEach((placed) => this.#transform(placed, delay));
    return delay;
  }

  /**
   * Turns a piece into another kind, as the hop that hits it lands.
   * @param {Placed} piece
   * @param {number} delay
   */
  #transform(piece, delay) {
    const old = this.#take(piece.square);
    this.#add(piece.square, piece);
    if (!old) return;
    this.element.append(old.element);
    Pieces.#fade(old, delay);
  }

  /**
   * Holds the piece of `square` under the pointer, or puts it back.
   * @param {number} square
   * @param {{x: number, y: number} | null} point In squares from the top left.
   */
  carry(square, point) {
    const element = this.at(square)?.element;
    if (!element) return;
    element.classList.toggle("carried", point !== null);
    styled(element, point ? { x: point.x - 0.5, y: point.y - 0.5 } : this.#geometry.place(square));
  }

  /** @param {number[]} squares Those whose pieces a move would remove. */
  doom(squares) {
    for (const [square, { element }] of this.#tokens) {
      element.classList.toggle("doomed", squares.includes(square));
    }
  }

  /**
   * Moves the spare token of `from` to the square of `piece`, if it is such a piece.
   * @param {Map<number, Token>} spare
   * @param {number} from
   * @param {Placed} piece
   */
  #adopt(spare, from, piece) {
    const token = spare.get(from);
    if (!token || !Pieces.#isSame(token, piece)) return false;
    spare.delete(from);
    this.#put(piece.square, token);
    return true;
  }

  /**
   * @param {Map<number, Token>} spare
   * @param {Placed} piece
   */
  #nearest(spare, piece) {
    const distance = (/** @type {number} */ from) => this.#geometry.distance(from, piece.square);
    const alike = [...spare].filter(([, token]) => Pieces.#isSame(token, piece));
    const squares = alike.map(([square]) => square).sort((a, b) => distance(a) - distance(b));
    return squares.find((square) => distance(square) <= Pieces.#FARTHEST_MATCH);
  }

  /**
   * @param {number} square
   * @param {Piece} piece
   */
  #add(square, { side, kind }) {
    const element = html("div", { class: "piece" }, Art.piece(this.#profile, { side, kind }));
    this.element.append(element);
    this.#put(square, { side, kind, element });
  }

  /**
   * @param {number} square
   * @param {Token} token
   */
  #put(square, token) {
    this.#tokens.set(square, token);
    this.carry(square, null);
  }

  /** @param {number} square */
  #take(square) {
    const token = this.at(square);
    this.#tokens.delete(square);
    return token;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #slide(from, to) {
    const time = Pieces.#SLIDE_MS + Pieces.#MS_PER_SQUARE * this.#geometry.distance(from, to);
    const duration = Math.min(time, Pieces.#LONGEST_SLIDE_MS);
    const frames = [from, to].map((square) => {
      const { x, y } = this.#geometry.place(square);
      return { translate: `${x * 100}% ${y * 100}%`, zIndex: 2 };
    });
    const token = this.at(to);
    if (token) animate(token.element, frames, { duration });
    return duration;
  }

  /**
   * @param {Token} token
   * @param {number} delay
   */
  static #fade({ element }, delay) {
    const options = { duration: Pieces.#FADE_MS, delay };
    animate(element, [{ opacity: 0, scale: 0.6 }], options, () => element.remove());
  }

  /**
   * @param {Piece} a
   * @param {Piece} b
   */
  static #isSame(a, b) {
    return a.side === b.side && a.kind === b.kind;
  }
}
