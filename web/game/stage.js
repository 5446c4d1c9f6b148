/** @import { Move, State } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Mover } from "./mover.js" */
/** @import { Tree } from "./tree.js" */

import { pause } from "../board/motion.js";

/** Brings the board from each state to the next, one hop at a time where one move joins them. */
export class Stage {
  static #BETWEEN_HOPS_MS = 70;

  /** @type {State[]} */
  #queue = [];
  /** @type {State | null} */
  #shown = null;
  #board;
  #mover;
  #tree;
  #onShown;

  /**
   * @param {Board} board
   * @param {Mover} mover
   * @param {Tree} tree Is brought up to each state in its turn.
   * @param {(state: State) => void} onShown Called as the board reaches each state.
   */
  constructor(board, mover, tree, onShown) {
    this.#tree = tree;
    this.#board = board;
    this.#mover = mover;
    this.#onShown = onShown;
  }

  /** @param {State} state */
  async show(state) {
    if (this.#queue.push(state) > 1) return;
    for (; this.#queue.length > 0; this.#queue.shift()) {
      const [next] = this.#queue;
      await this.#reach(next);
      this.#tree.merge(next);
      this.#shown = next;
      this.#onShown(next);
    }
  }

  /** @param {State} state */
  async #reach(state) {
    const shown = this.#shown;
    const redrawn = this.#board.configure(state.position.profile, state.flipped);
    const sameGame = !redrawn && shown?.run === state.run && shown.serial === state.serial;
    if (sameGame && shown.node === state.node && shown.locked === state.locked) return;
    const entered = this.#mover.suspend();
    const follows = sameGame && this.#parentIn(state) === shown.node;
    if (follows && state.last) await this.#play(state.last, entered);
    this.#mover.reset(state);
    this.#board.scrollTo(state.last?.path.at(-1));
  }

  /** @param {State} state One that the tree has yet to reach. */
  #parentIn({ tree, node }) {
    return (tree.find(({ id }) => id === node) ?? this.#tree.node(node)).parent;
  }

  /**
   * @param {Move} move
   * @param {number[]} entered The squares that the player has already taken a piece along.
   */
  async #play(move, entered) {
    const made = Math.max(entered.length - 1, 0);
    if (made > 0 && entered.some((square, at) => move.path[at] !== square)) return;
    const hops = move.hops.slice(made);
    for (const hop of hops) {
      const duration = this.#board.hop(hop, true);
      this.#board.mark({ last: move.path });
      this.#board.point([]);
      if (hop !== hops.at(-1) && !this.#isBehind()) await pause(duration + Stage.#BETWEEN_HOPS_MS);
    }
  }

  /** Whether the player is stepping on faster than the hops are shown. */
  #isBehind() {
    const [current] = this.#queue;
    return document.hidden || this.#queue.some((state) => state.node !== current.node);
  }
}
