/** Where squares are on the screen, for a board of one size that is one way up. */
export class Geometry {
  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} flipped
   */
  constructor(width = 1, height = 1, flipped = false) {
    this.width = width;
    this.height = height;
    this.flipped = flipped;
  }

  /**
   * The column and row that `square` is drawn in.
   * @param {number} square
   */
  place(square) {
    const index = this.#turn(square);
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /**
   * The square that is drawn at a point, measured in squares, or null off the board.
   * @param {number} x
   * @param {number} y
   */
  squareAt(x, y) {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null;
    return this.#turn(Math.floor(y) * this.width + Math.floor(x));
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  distance(from, to) {
    const [a, b] = [this.place(from), this.place(to)];
    return Math.hypot(a.x - b.x, a.y - b.y);
  }

  /** @param {number} index */
  #turn(index) {
    return this.flipped ? this.width * this.height - 1 - index : index;
  }
}
