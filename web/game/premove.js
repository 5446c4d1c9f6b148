/** @import { State } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Notices } from "../notices.js" */
/** @import { Mover } from "./mover.js" */

import { phrase } from "../catalogue.js";
import { soleSide } from "./company.js";
import { traceOf } from "./trace.js";

/**
 * Takes the board's gestures. While the opponent's clock runs they prepare a move, which is made
 * as soon as it is legal and is dropped if it is not. At any other time they go to the `Mover`.
 */
export class Premove {
  /** @type {number[]} The piece's square, and then its target. */
  #path = [];
  /** @type {State | null} Null unless the player is waiting. */
  #state = null;
  #board;
  #mover;
  #notices;

  /**
   * @param {Board} board
   * @param {Mover} mover
   * @param {Notices} notices
   */
  constructor(board, mover, notices) {
    this.#board = board;
    this.#mover = mover;
    this.#notices = notices;
    board.listen(this);
  }

  /**
   * @param {State} state The board has reached it.
   * @param {number | null} parent The position before its own.
   */
  show(state, parent) {
    const [before, path] = [this.#state, this.#path];
    const isSameGame = before?.run === state.run && before.serial === state.serial;
    this.#state = Premove.#isWaitingIn(state) ? state : null;
    if (isSameGame && this.#state && before.node === state.node) return this.#queue(path);
    this.#path = [];
    if (path.length === 0) return;
    if (isSameGame && parent === before.node && !state.analysing) this.#mover.enter(path);
    else this.#mover.cancel();
  }

  /** @param {number} square */
  lift(square) {
    if (!this.#state) return this.#mover.lift(square);
    const isOwn = this.#board.pieceAt(square)?.side === soleSide(this.#state);
    if (isOwn) this.#queue([square]);
    return isOwn;
  }

  /**
   * @param {number} from
   * @param {number | null} to
   */
  drop(from, to) {
    if (!this.#state) this.#mover.drop(from, to);
    else if (to === null || to === from) this.#queue([]);
    else this.choose(to, false);
  }

  /**
   * @param {number} square
   * @param {boolean} isDouble
   */
  release(square, isDouble) {
    if (!this.#state) this.#mover.release(square, isDouble);
  }

  /**
   * @param {number} square
   * @param {boolean} isTap
   */
  choose(square, isTap) {
    if (!this.#state) return this.#mover.choose(square, isTap);
    this.#queue(this.#path.length === 1 ? [...this.#path, square] : []);
    const [from, to] = this.#path.map((it) => this.#state?.position.profile.squares[it].name);
    if (from && to) this.#notices.say(phrase("page-spoken-queued", { from, to }));
  }

  /** @param {number | null} square */
  point(square) {
    if (!this.#state) this.#mover.point(square);
  }

  cancel() {
    if (this.#state) this.#queue([]);
    else this.#mover.cancel();
  }

  /** @param {number[]} path */
  #queue(path) {
    this.#path = path;
    this.#board.mark({ ...traceOf(this.#state?.last ?? null), queued: path });
  }

  /** @param {State} state */
  static #isWaitingIn(state) {
    const { clock, over, analysing, node, live, position, shared } = state;
    const isTimed = Boolean(clock?.live) && !clock?.paused && !shared?.waiting;
    const isInPlay = !over && !analysing && node === live;
    return isTimed && isInPlay && soleSide(state) === 1 - position.turn;
  }
}
