/** @import { Act, State } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Notices } from "../notices.js" */

import { onClick, reveal } from "../dom.js";
import { sentence, squareNames } from "../words.js";
import { Draft } from "./draft.js";

/** Builds a move, hop by hop, from the player's gestures. The server judges whatever is unlisted. */
export class Mover {
  #draft = new Draft();
  /** @type {State | null} Null while a move is being sent or shown. */
  #state = null;
  /** @type {number | null} */
  #pointed = null;
  #wasSelected = false;
  #board;
  #act;
  #notices;

  /**
   * @param {Board} board
   * @param {Act} act
   * @param {Notices} notices
   */
  constructor(board, act, notices) {
    this.#board = board;
    this.#act = act;
    this.#notices = notices;
    board.listen(this);
    onClick({ "end-move": () => this.#send(this.#draft.path), "cancel-move": () => this.cancel() });
  }

  /**
   * Stops taking gestures, and returns the squares that the board shows a piece to have visited.
   */
  suspend() {
    const { path } = this.#draft;
    this.#state = null;
    this.#revise(new Draft());
    return path;
  }

  /** @param {State} state Shown with no move begun. */
  reset(state) {
    this.#state = state;
    this.#board.show(state.position.pieces);
    this.#revise(new Draft(state.moves));
  }

  /** @param {number} square */
  lift(square) {
    const [state, draft] = [this.#state, this.#draft];
    if (!state || state.locked) return false;
    this.#wasSelected = square === draft.head;
    if (draft.isUnderWay) return this.#wasSelected;
    if (this.#board.pieceAt(square)?.side !== state.position.turn) return false;
    this.#revise(draft.along([square]));
    this.#sayTargets(state);
    return true;
  }

  /**
   * @param {number} from
   * @param {number | null} to
   */
  drop(from, to) {
    if (to === null || from !== this.#draft.head) return;
    if (to !== from) this.#goTo(to, false);
    else if (this.#draft.isUnderWay) this.#sendIfWhole();
    else if (this.#wasSelected) this.cancel();
  }

  /** @param {number} square */
  choose(square) {
    const state = this.#state;
    if (!state) return;
    if (this.#draft.head !== undefined) return this.#goTo(square, true);
    const { profile, turn } = state.position;
    const reason = state.locked ?? `it is ${profile.sides[turn].name}'s move`;
    if (this.#board.pieceAt(square)) this.#notices.toast(sentence(reason));
  }

  /** @param {number | null} square */
  point(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    this.#mark();
  }

  cancel() {
    if (this.#state) this.reset(this.#state);
  }

  /**
   * @param {number} square
   * @param {boolean} slide
   */
  #goTo(square, slide) {
    const hop = this.#draft.next.find((it) => it.to === square);
    const path = [...this.#draft.path, square];
    if (!hop) return void this.#send(path);
    this.#board.hop(hop, slide);
    this.#revise(this.#draft.along(path));
    if (this.#draft.next.length === 0) this.#send(path);
    else if (this.#state) this.#sayTargets(this.#state);
  }

  #sendIfWhole() {
    if (this.#draft.isWhole) this.#send(this.#draft.path);
  }

  /** @param {number[]} path */
  async #send(path) {
    const [state, draft] = [this.#state, this.#draft];
    if (!state) return;
    this.#state = null;
    const played = await this.#act({ do: "move", serial: state.serial, node: state.node, path });
    if (this.#draft !== draft) return;
    this.#state = state;
    // A slip in the middle of a chain of jumps keeps the jumps so far.
    if (played || !draft.isUnderWay || path.length === draft.path.length) this.cancel();
  }

  /** @param {Draft} draft */
  #revise(draft) {
    this.#draft = draft;
    const goesOn = draft.isUnderWay && draft.next.length > 0;
    reveal({ "end-move": goesOn && draft.isWhole, "cancel-move": goesOn });
    this.#mark();
  }

  #mark() {
    const [state, draft] = [this.#state, this.#draft];
    if (!state) return;
    const [next, targets] = [draft.next, draft.next.map((hop) => hop.to)];
    this.#board.mark({
      last: state.last?.path ?? [],
      due: state.duty && !draft.isUnderWay ? state.moves.map((move) => move.path[0]) : [],
      selected: draft.path,
      target: targets,
      strike: next.filter((hop) => hop.removed.length > 0).map((hop) => hop.to),
      end: draft.ends,
      over: [...targets, ...draft.ends].filter((square) => square === this.#pointed),
      doomed: this.#doomed(),
    });
  }

  /** The pieces that the move under the pointer would remove, the mover too if it explodes. */
  #doomed() {
    const removed = this.#draft.removedBy(this.#pointed);
    const explodes = removed.some((square) => square === this.#pointed);
    return explodes ? [...removed, ...this.#draft.path.slice(-1)] : removed;
  }

  /** @param {State} state */
  #sayTargets({ moves, position: { profile } }) {
    if (moves.length === 0) return this.#notices.say("There are too many moves to list.");
    const targets = [...new Map(this.#draft.next.map((hop) => [hop.to, hop])).values()];
    const options = targets.map(({ to, removed }) => {
      const effect = removed.length > 0 ? `, removing ${squareNames(profile, removed)}` : "";
      return squareNames(profile, [to]) + effect;
    });
    const stop = this.#draft.isWhole ? " Pick the piece again to end the move here." : "";
    const text = `It can go to ${options.join("; ")}.${stop}`;
    this.#notices.say(options.length > 0 ? text : "That piece has no legal move.");
  }
}
