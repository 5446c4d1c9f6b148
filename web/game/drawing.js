/** @import { Act, Action, State } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Stroke } from "../board/pen.js" */
/** @import { Notices } from "../notices.js" */

import { Pen } from "../board/pen.js";
import { phrase } from "../catalogue.js";
import { byId, enable, Memo, onClick, reveal } from "../dom.js";
import { chosen } from "../screens/parts.js";
import { listenForKeys } from "../shortcuts.js";

/**
 * The arrows and rings on the board, and the tools that draw them. Those drawn in analysis go into
 * the record. Any others are this page's own, and last until the board is used or changes.
 */
export class Drawing {
  /** @type {State | null} */
  #state = null;
  /** @type {Stroke[]} */
  #passing = [];
  /** @type {Stroke | null} */
  #underWay = null;
  #position = new Memo();
  #said = new Memo();
  #board;
  #act;
  #notices;
  #pen;

  /**
   * @param {Board} board
   * @param {Act} act
   * @param {Notices} notices
   */
  constructor(board, act, notices) {
    this.#board = board;
    this.#act = act;
    this.#notices = notices;
    this.#pen = new Pen(board, {
      preview: (stroke) => this.#redraw(this.#passing, stroke),
      finish: (stroke) => this.#toggle(stroke),
      begin: (square) => this.#sayBegun(square),
      wipe: () => this.#redraw([], null),
    });
    this.#wire();
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    if (this.#position.changed(state.run, state.serial, state.node, state.analysing)) {
      this.#passing = [];
      this.#pen.lift();
    }
    if (this.#isOpen && !this.#isKept) this.#setOpen(false);
    enable({ "pen-erase": state.shapes.length > 0, "pen-undo": state.mayRevert });
    if (this.#said.changed(state.node, state.drawn) && state.drawn) this.#notices.say(state.drawn);
    this.#redraw(this.#passing, this.#underWay);
  }

  get #isOpen() {
    return !byId("pen").hidden;
  }

  /** Whether what is drawn now goes into the record. */
  get #isKept() {
    return Boolean(this.#state?.analysing && this.#state.permits.includes("edit"));
  }

  #wire() {
    onClick({
      "show-pen": () => this.#setOpen(!this.#isOpen),
      "pen-done": () => this.#setOpen(false),
      "pen-erase": () => this.#change({ do: "erase" }),
      "pen-undo": () => this.#act({ do: "revert" }),
    });
    byId("pen-inks").addEventListener("change", () => this.#pen.hold(chosen("pen-inks")));
    listenForKeys(byId("game"), { d: () => byId("show-pen").click() });
  }

  /** @param {boolean} isWanted */
  #setOpen(isWanted) {
    const isOpen = isWanted && this.#isKept;
    reveal({ pen: isOpen });
    byId("show-pen").ariaPressed = String(isOpen);
    this.#pen.hold(isOpen ? chosen("pen-inks") : null);
    if (!isOpen) return;
    this.#board.putBack();
    // On a phone, the button that opens the tools is far below the board.
    byId("pen").scrollIntoView({ block: "nearest" });
    scrollTo(0, 0);
    this.#notices.say(phrase("page-pen-note"));
  }

  /** @param {Stroke} stroke The same one again erases it. */
  #toggle({ ink, ends }) {
    const isHere = (/** @type {Stroke} */ other) => String(other.ends) === String(ends);
    const strokes = this.#isKept ? (this.#state?.shapes ?? []) : this.#passing;
    const erases = strokes.find(isHere)?.ink === ink;
    const others = strokes.filter((it) => !isHere(it));
    if (this.#isKept) this.#change(erases ? { do: "erase", ends } : { do: "shape", ends, ink });
    else this.#redraw(erases ? others : [...others, { ink, ends }], null);
  }

  /** @param {Action} action */
  #change(action) {
    const { run, serial, node } = this.#state ?? {};
    this.#act({ ...action, run, serial, node });
  }

  /** @param {number} index */
  #sayBegun(index) {
    const square = this.#state?.position.profile.squares[index].name ?? "";
    this.#notices.say(phrase("page-spoken-pen-begun", { square }));
  }

  /**
   * @param {Stroke[]} passing
   * @param {Stroke | null} underWay
   */
  #redraw(passing, underWay) {
    [this.#passing, this.#underWay] = [passing, underWay];
    const strokes = [...(this.#state?.shapes ?? []), ...passing];
    const arrows = strokes.map(({ ink, ends }) => ({ path: [...new Set(ends)], kind: ink }));
    if (underWay) arrows.push({ path: [...new Set(underWay.ends)], kind: `${underWay.ink} wet` });
    this.#board.draw(arrows.reverse());
  }
}
