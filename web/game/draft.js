/** @import { Move } from "../types.js" */

/** A move that is being entered: the squares so far, matched against the server's legal moves. */
export class Draft {
  #moves;

  /**
   * @param {Move[]} moves
   * @param {number[]} path
   */
  constructor(moves = [], path = []) {
    this.#moves = moves;
    this.path = path;
    this.fitting = moves.filter((move) => path.every((square, at) => move.path[at] === square));
  }

  /** The square that the piece has reached. */
  get head() {
    return this.path.at(-1);
  }

  /** Whether the piece has left its square. */
  get isUnderWay() {
    return this.path.length > 1;
  }

  /** Whether the squares so far are a whole move. */
  get isWhole() {
    return this.fitting.some((move) => move.path.length === this.path.length);
  }

  /** The hops that may come next. */
  get next() {
    return this.fitting.flatMap((move) => move.hops[this.path.length - 1] ?? []);
  }

  /** The squares beyond the next hop on which a move ends. */
  get ends() {
    const longer = this.fitting.filter((move) => move.path.length > this.path.length + 1);
    return this.path.length > 0 ? longer.flatMap((move) => move.path.slice(-1)) : [];
  }

  /**
   * The different moves that go on to end on `square`. Paths with the same effect are one move.
   * @param {number | null} square
   */
  endingOn(square) {
    const goesOn = (/** @type {Move} */ move) => move.path.length > this.path.length;
    const ending = this.fitting.filter((move) => goesOn(move) && move.path.at(-1) === square);
    const byEffect = new Map(ending.reverse().map((move) => [Draft.#effect(move), move]));
    return this.path.length > 0 ? [...byEffect.values()] : [];
  }

  /**
   * The squares that going to `square` would clear: by the next hop, or by the one move that ends
   * there.
   * @param {number | null} square
   */
  removedBy(square) {
    const hop = this.next.find((it) => it.to === square);
    const ending = this.endingOn(square);
    if (hop || ending.length !== 1) return hop?.removed ?? [];
    return ending[0].hops.slice(this.path.length - 1).flatMap((it) => it.removed);
  }

  /** @param {Move} move */
  static #effect({ hops }) {
    return `${hops.flatMap((hop) => hop.removed).sort()} ${hops.at(-1)?.piece.kind}`;
  }

  /** @param {number[]} path */
  along(path) {
    return new Draft(this.#moves, path);
  }
}
