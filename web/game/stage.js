/** @import { Doubt, Move, State } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Sounds } from "../sounds.js" */
/** @import { Mover } from "./mover.js" */
/** @import { Tree } from "./tree.js" */

import { pause } from "../board/motion.js";
import { traceOf } from "./trace.js";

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
  #sounds;
  #onShown;

  /**
   * @param {Board} board
   * @param {Mover} mover
   * @param {Tree} tree Is brought up to each state in its turn.
   * @param {Sounds} sounds
   * @param {(state: State) => void} onShown Called as the board reaches each state.
   */
  constructor(board, mover, tree, sounds, onShown) {
    this.#sounds = sounds;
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

  /** @param {Move[]} moves Are made on the board alone, which takes no gesture meanwhile. */
  preview(moves) {
    this.#mover.suspend();
    const pieces = new Map(this.#shown?.position.pieces.map((it) => [it.square, it]));
    for (const { from, to, piece, removed, changed, explodes } of moves.flatMap((it) => it.hops)) {
      pieces.delete(from);
      pieces.set(to, { ...piece, square: to });
      for (const square of removed) if (square !== to || explodes) pieces.delete(square);
      for (const placed of changed) pieces.set(placed.square, placed);
    }
    this.#board.show([...pieces.values()]);
    this.#board.mark(traceOf(moves.at(-1) ?? null));
  }

  endPreview() {
    if (this.#shown) this.#mover.reset(this.#shown);
  }

  /** @param {State} state */
  async #reach(state) {
    const shown = this.#shown;
    const redrawn = this.#board.configure(state.position.profile, state.flipped);
    const sameGame = !redrawn && shown?.run === state.run && shown.serial === state.serial;
    if (sameGame && Stage.#scene(shown) === Stage.#scene(state)) return;
    const entered = this.#mover.suspend();
    const follows = sameGame && this.#parentIn(state) === shown.node;
    if (follows && state.last) await this.#play(state.last, shown.doubt?.path ?? entered);
    if (state.doubt) this.#foresee(state, state.doubt);
    else this.#mover.reset(state);
    this.#board.scrollTo(state.last?.path.at(-1));
  }

  /** @param {State} state */
  static #scene({ node, locked, doubt, training }) {
    return JSON.stringify([node, locked, doubt?.path, training?.goal]);
  }

  /**
   * Shows the move that the coach doubts as if it were made, and what it would cost.
   * @param {State} state
   * @param {Doubt} doubt
   */
  #foresee({ position, moves }, { path, replies }) {
    const move = moves.find((it) => String(it.path) === String(path));
    this.#board.show(position.pieces);
    for (const hop of move?.hops ?? []) this.#board.hop(hop, false);
    this.#board.mark({ last: path, doomed: replies[0]?.hops.flatMap((it) => it.removed) ?? [] });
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
      this.#sounds.hop(hop, duration);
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
