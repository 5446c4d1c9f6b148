/** @import { Act, Hop, State } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Notices } from "../notices.js" */
/** @import { Sounds } from "../sounds.js" */

import { oneOf, phrase } from "../catalogue.js";
import { onClick, reveal } from "../dom.js";
import { sentence, squareNames } from "../words.js";
import { Draft } from "./draft.js";
import { strikes, traceOf } from "./trace.js";

/** Builds a move, hop by hop, from the player's gestures. The server judges whatever is unlisted. */
export class Mover {
  #draft = new Draft();
  /** @type {State | null} Null while a move is being sent or shown. */
  #state = null;
  /** @type {number | null} */
  #pointed = null;
  /** @type {number | null} The target whose blast a tap has shown. A second tap plays it. */
  #previewed = null;
  #wasSelected = false;
  #board;
  #act;
  #notices;
  #sounds;

  /**
   * @param {Board} board
   * @param {Act} act
   * @param {Notices} notices
   * @param {Sounds} sounds
   */
  constructor(board, act, notices, sounds) {
    this.#board = board;
    this.#act = act;
    this.#notices = notices;
    this.#sounds = sounds;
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

  /** @param {number[]} path A piece, and perhaps its target, chosen before it was its turn. */
  enter([from, to]) {
    if (!this.lift(from) || to === undefined) return;
    const isHop = this.#draft.next.some((hop) => hop.to === to);
    if (isHop || this.#draft.endingOn(to).length === 1) this.#goTo(to, true);
    else this.cancel();
  }

  /** @param {number} square */
  lift(square) {
    const [state, draft] = [this.#state, this.#draft];
    if (!state || state.locked) return false;
    this.#wasSelected = square === draft.head;
    if (draft.isUnderWay) return this.#wasSelected;
    if (this.#board.pieceAt(square)?.side !== state.position.turn) return false;
    this.#notices.toast("");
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
    else this.#advise(from);
  }

  /**
   * @param {number} square
   * @param {boolean} isDouble
   */
  release(square, isDouble) {
    const draft = this.#draft;
    if (square !== draft.head) return;
    if (!this.#wasSelected) return this.#advise(square);
    // The second half of a double click on a landing square means nothing.
    if (isDouble && draft.isUnderWay) return;
    if (draft.isWhole) this.#send(draft.path);
    else if (draft.endingOn(square).length > 0) this.#goTo(square, true);
    else if (!draft.isUnderWay && !isDouble) this.cancel();
  }

  /**
   * @param {number} square
   * @param {boolean} isTap
   */
  choose(square, isTap) {
    const state = this.#state;
    if (!state) return;
    const isBlast = this.#draft.next.some((hop) => hop.to === square && hop.explodes);
    if (isTap && isBlast && square !== this.#previewed) return this.#preview(square);
    if (this.#draft.head !== undefined) return this.#goTo(square, true);
    const { profile, turn } = state.position;
    const side = profile.sides[turn].name;
    const reason = state.locked ? sentence(state.locked) : phrase("page-other-turn", { side });
    if (this.#board.pieceAt(square) || state.training?.mayRetry) this.#notices.toast(reason);
    else if (state.training?.goal.includes(square)) this.#notices.toast(phrase("page-how-to-move"));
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

  /** @param {number} square Says what is not plain to see about the piece that was picked there. */
  #advise(square) {
    const [state, draft, piece] = [this.#state, this.#draft, this.#board.pieceAt(square)];
    if (!state || !piece || state.moves.length === 0) return;
    const { looks, sides } = state.position.profile;
    const { name } = looks[piece.kind];
    const side = sides[piece.side].name;
    const stuck = state.stuck.find((it) => it.square === square);
    if (stuck) {
      this.#notices.toast(sentence(stuck.words));
    } else if (draft.next.length === 0 && state.duty) {
      this.#notices.toast(phrase("page-duty-elsewhere", { side, piece: name }));
    } else if (draft.next.length === 0) {
      this.#notices.toast(phrase("page-no-move", { piece: name }));
    } else if (!draft.isWhole && draft.endingOn(square).length > 0) {
      this.#notices.toast(phrase("page-capture-round", { piece: name }));
    }
  }

  /** @param {number} square */
  #preview(square) {
    this.#previewed = square;
    this.#mark();
    this.#notices.toast(phrase("page-tap-again"));
  }

  /**
   * @param {number} square
   * @param {boolean} slide
   */
  #goTo(square, slide) {
    const hop = this.#draft.next.find((it) => it.to === square);
    const ending = this.#draft.endingOn(square);
    if (hop) this.#hop(hop, slide);
    else if (ending.length > 1) this.#askTheWay(square, ending.length);
    else this.#send(ending[0]?.path ?? [...this.#draft.path, square]);
  }

  /**
   * @param {Hop} hop
   * @param {boolean} slide
   */
  #hop(hop, slide) {
    const path = [...this.#draft.path, hop.to];
    this.#notices.toast("");
    this.#sounds.hop(hop, this.#board.hop(hop, slide));
    this.#revise(this.#draft.along(path));
    if (this.#draft.next.length === 0) this.#send(path);
    else if (this.#state) this.#sayTargets(this.#state);
  }

  /**
   * @param {number} end
   * @param {number} count
   */
  #askTheWay(end, count) {
    if (!this.#state) return;
    const { squares } = this.#state.position.profile;
    const ways = this.#draft.fitting.filter((move) => move.path.at(-1) === end);
    const next = new Set(ways.flatMap((move) => move.path[this.#draft.path.length] ?? []));
    const hops = oneOf([...next].map((square) => squares[square].name));
    this.#notices.toast(phrase("page-which-hop", { count, square: squares[end].name, hops }));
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
    this.#previewed = null;
    const goesOn = draft.isUnderWay && draft.next.length > 0;
    reveal({ "end-move": goesOn && draft.isWhole, "cancel-move": goesOn, "jump-again": goesOn });
    this.#mark();
  }

  #mark() {
    const [state, draft] = [this.#state, this.#draft];
    if (!state) return;
    const [next, targets] = [draft.next, draft.next.map((hop) => hop.to)];
    const aim = this.#pointed ?? this.#previewed;
    this.#board.mark({
      ...traceOf(state.last),
      due: state.duty && !draft.isUnderWay ? state.moves.map((move) => move.path[0]) : [],
      goal: state.training?.goal ?? [],
      selected: draft.path,
      target: targets,
      strike: next.filter(strikes).map((hop) => hop.to),
      end: draft.ends,
      over: [...targets, ...draft.ends].filter((square) => square === aim),
      doomed: this.#doomed(aim),
      hit: next.flatMap((hop) => (hop.to === aim ? hop.changed.map((it) => it.square) : [])),
    });
  }

  /**
   * The pieces that a move to `aim` would remove, the mover too if it explodes.
   * @param {number | null} aim
   */
  #doomed(aim) {
    const removed = this.#draft.removedBy(aim);
    const goesToo = this.#draft.next.some((hop) => hop.to === aim && hop.explodes);
    return goesToo ? [...removed, ...this.#draft.path.slice(-1)] : removed;
  }

  /** @param {State} state */
  #sayTargets({ moves, position: { profile } }) {
    if (moves.length === 0) return this.#notices.say(phrase("page-spoken-too-many"));
    const targets = [...new Map(this.#draft.next.map((hop) => [hop.to, hop])).values()];
    if (targets.length === 0) return this.#notices.say(phrase("page-spoken-no-move"));
    const options = targets.map(({ to, removed }) => {
      const square = profile.squares[to].name;
      if (removed.length === 0) return square;
      return phrase("page-spoken-strike", { square, squares: squareNames(profile, removed) });
    });
    const text = phrase("page-spoken-targets", { targets: options.join("; ") });
    this.#notices.say(this.#draft.isWhole ? `${text} ${phrase("page-spoken-may-stop")}` : text);
  }
}
