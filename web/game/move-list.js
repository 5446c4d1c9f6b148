/** @import { Act, Remark, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { byId, html, Memo } from "../dom.js";
import { MoveRows } from "./move-rows.js";

/** The list of moves. It is made of blocks, and a change redraws only those that it touches. */
export class MoveList {
  static #PLIES_PER_BLOCK = 40;

  #element = byId("moves");
  #opening = html("div", { class: "block" });
  /** @type {HTMLElement[]} */
  #blocks = [];
  /** @type {Map<number, Remark>} */
  #remarks = new Map();
  /** @type {Element | null} */
  #current = null;
  #words = new Memo();
  #place = new Memo();
  #tree;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    this.#tree = tree;
    this.#element.append(this.#opening);
    this.#element.addEventListener("click", ({ target }) => {
      const node = target instanceof Element && target.closest("button")?.dataset.node;
      if (node) act({ do: "go", node: Number(node) });
    });
  }

  /** @param {State} state */
  show(state) {
    const focused = this.#element.contains(document.activeElement);
    const plies = [...this.#tree.takeTouched(), ...this.#takeRemarks(state)];
    this.#showOpening(state);
    this.#redraw(plies);
    if (focused && !this.#element.contains(document.activeElement)) {
      this.#element.focus({ preventScroll: true });
    }
    const moved = this.#place.changed(state.node, state.analysing, state.over);
    if (moved || plies.length > 0) this.#highlight(state.node);
  }

  /**
   * Takes in the review's remarks, and returns the plies whose remark is not as it was.
   * @param {State} state
   */
  #takeRemarks({ analysing, review }) {
    const [before, remarks] = [this.#remarks, (analysing && review?.remarks) || []];
    this.#remarks = new Map(remarks.map((remark) => [remark.node, remark]));
    const length = before.size + remarks.length > 0 ? this.#tree.length : 0;
    return Array.from({ length }, (_, index) => index + 1).filter((ply) => {
      const [old, now] = [before, this.#remarks].map((it) => it.get(this.#tree.atPly(ply).id));
      return old?.score !== now?.score || old?.fault !== now?.fault || old?.words !== now?.words;
    });
  }

  /** @param {State} state */
  #showOpening({ about }) {
    const { before } = this.#tree.root;
    if (!this.#words.changed(about, before)) return;
    const notes = MoveRows.paragraphs("about", [about]);
    this.#opening.replaceChildren(...notes, ...MoveRows.paragraphs("comment", [before]));
  }

  /** @param {number[]} plies */
  #redraw(plies) {
    const count = this.#blockOf(this.#tree.length) + 1;
    for (const block of this.#blocks.splice(count)) block.remove();
    while (this.#blocks.length < count) {
      this.#blocks.push(this.#element.appendChild(html("div", { class: "block" })));
    }
    // The variations that leave from a ply are written after the next one.
    const stale = new Set(plies.flatMap((ply) => [this.#blockOf(ply), this.#blockOf(ply + 1)]));
    for (const index of stale) this.#blocks[index]?.replaceChildren(...this.#rows(index));
  }

  /** How far the plies are moved along, so that every block starts with a new row. */
  get #shift() {
    return this.#tree.length > 0 && this.#tree.atPly(1).isReply ? 0 : -1;
  }

  /** @param {number} ply */
  #blockOf(ply) {
    return Math.floor(Math.max(ply + this.#shift, 0) / MoveList.#PLIES_PER_BLOCK);
  }

  /** @param {number} index */
  #rows(index) {
    const first = index * MoveList.#PLIES_PER_BLOCK - this.#shift;
    const last = Math.min(first + MoveList.#PLIES_PER_BLOCK - 1, this.#tree.length);
    return new MoveRows(this.#tree, this.#remarks).rows(Math.max(first, 1), last);
  }

  /** @param {number} id */
  #highlight(id) {
    const list = this.#element;
    this.#current?.removeAttribute("aria-current");
    this.#current = document.getElementById(MoveRows.idOf(id));
    this.#current?.setAttribute("aria-current", "true");
    // Unlike `scrollIntoView`, this leaves the page where it is on a phone.
    const top = this.#current?.getBoundingClientRect().top ?? -list.scrollHeight;
    list.scrollTop += top - list.getBoundingClientRect().top - list.clientHeight / 3;
  }
}
