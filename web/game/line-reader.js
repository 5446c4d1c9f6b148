/** @import { Line, State } from "../types.js" */
/** @import { Stage } from "./stage.js" */

import { phrase } from "../catalogue.js";
import { byId, enable, html, Memo, onClick, reveal, setText } from "../dom.js";

/** One of the engine's lines, whole and held still, to play through on the board alone. */
export class LineReader {
  /** @type {Line | null} */
  #line = null;
  /** The moves of it that the player has stepped through. */
  #made = 0;
  /** @type {HTMLElement | null} Gets the focus back. */
  #opener = null;
  #scene = new Memo();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    onClick({
      "reader-back": () => this.#go(this.#made - 1),
      "reader-forward": () => this.#go(this.#made + 1),
      "reader-close": () => this.#leave(),
    });
    byId("reader-moves").addEventListener("pointerleave", () => this.#draw(this.#made));
    byId("board").addEventListener("pointerdown", (event) => this.#touchBoard(event), true);
    byId("board").addEventListener("focusin", () => this.#close());
    document.body.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Line} line
   * @param {HTMLElement} opener
   */
  open(line, opener) {
    this.#line = line;
    this.#opener = opener;
    const buttons = line.moves.map((label, index) => this.#button(label, index + 1));
    byId("reader-moves").replaceChildren(...buttons);
    setText("reader-title", phrase("page-reader-title", { score: line.score }));
    byId("game").classList.add("previewing");
    reveal({ reader: true });
    this.#go(1);
    buttons[0].focus({ preventScroll: true });
    for (const id of ["reader", "board"]) byId(id).scrollIntoView({ block: "nearest" });
  }

  /** @param {State} state */
  show({ run, serial, node, locked, flipped, analysing }) {
    if (this.#scene.changed(run, serial, node, locked, flipped, analysing)) this.#close();
  }

  /**
   * @param {string} label
   * @param {number} count The moves up to and with this one.
   */
  #button(label, count) {
    const button = html("button", { class: "quiet" }, label);
    button.addEventListener("click", () => this.#go(count));
    button.addEventListener("pointermove", ({ pointerType, movementX, movementY }) => {
      if (pointerType === "mouse" && (movementX || movementY)) this.#draw(count);
    });
    return button;
  }

  /** @param {number} count */
  #go(count) {
    const buttons = [...byId("reader-moves").querySelectorAll("button")];
    const hasFocus = byId("reader-moves").contains(document.activeElement);
    this.#made = Math.max(0, Math.min(count, buttons.length));
    const stop = buttons[Math.max(this.#made - 1, 0)];
    buttons.forEach((button, index) => {
      button.ariaCurrent = index + 1 === this.#made ? "step" : null;
      button.tabIndex = button === stop ? 0 : -1;
    });
    if (hasFocus) stop.focus({ preventScroll: true });
    stop.scrollIntoView({ block: "nearest" });
    enable({ "reader-back": this.#made > 0, "reader-forward": this.#made < buttons.length });
    this.#draw(this.#made);
  }

  /** @param {number} count */
  #draw(count) {
    if (this.#line) this.#stage.preview(this.#line.turns.slice(0, count));
  }

  /** @param {KeyboardEvent} event The keys that step through the game step through the line. */
  #press(event) {
    const isTyping = event.target instanceof Element && event.target.closest("input, dialog");
    if (!this.#line || isTyping || byId("game").hidden || event.altKey) return;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    const step = new Map(Object.entries(steps)).get(event.key);
    if (step) this.#go(this.#made + step);
    else if (event.key === "Escape") this.#leave();
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event It goes back to the game, and moves no piece of that. */
  #touchBoard(event) {
    if (!this.#line) return;
    event.stopPropagation();
    this.#close();
  }

  #leave() {
    this.#close();
    this.#opener?.focus({ preventScroll: true });
  }

  #close() {
    if (!this.#line) return;
    this.#line = null;
    byId("game").classList.remove("previewing");
    reveal({ reader: false });
    this.#stage.endPreview();
  }
}
