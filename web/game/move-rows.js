/** @import { Remark, TreeNode } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { phrase } from "../catalogue.js";
import { html, icon } from "../dom.js";
import { numberOf } from "./tree.js";

/** @typedef {{first: TreeNode, element: HTMLElement, depth: number}} Variation */

/** Writes moves in two columns, with comments and variations between the rows. */
export class MoveRows {
  static #DEEPEST = 6;

  #tree;
  #remarks;

  /**
   * @param {Tree} tree
   * @param {Map<number, Remark>} remarks By node.
   */
  constructor(tree, remarks) {
    this.#tree = tree;
    this.#remarks = remarks;
  }

  /** @param {number} node */
  static idOf(node) {
    return `move-${node}`;
  }

  /**
   * @param {string} classes
   * @param {string[]} texts
   */
  static paragraphs(classes, texts) {
    const paragraphs = texts.flatMap((text) => text.split("\n")).filter(Boolean);
    return paragraphs.map((text) => html("p", { class: classes }, text));
  }

  /**
   * The game's plies from `first` to `last`, and after its end the moves that were tried there.
   * @param {number} first
   * @param {number} last
   */
  rows(first, last) {
    const rows = [];
    for (let ply = first, midRow = false; ply <= last; ply++) {
      const node = this.#tree.atPly(ply);
      const asides = this.#asides(node);
      if (!midRow) rows.push(html("span", { class: "count" }, node.number));
      rows.push(this.#button(node, node.isReply ? "move reply" : "move lead"), ...asides);
      midRow = !node.isReply && asides.length === 0;
    }
    const beyond = last === this.#tree.length ? this.#tree.children(this.#tree.atPly(last).id) : [];
    return [...rows, ...this.#variations(beyond)];
  }

  /** @param {TreeNode} node A move of the game itself. */
  #asides(node) {
    const { fault = null, words = "" } = this.#remarks.get(node.id) ?? {};
    const lesson = fault
      ? phrase("page-review-lesson", { fault, lesson: node.lesson || words })
      : "";
    return [
      ...MoveRows.paragraphs("comment", [node.before, node.comment]),
      ...MoveRows.paragraphs(`comment ${fault}`, [lesson]),
      ...this.#variations(this.#tree.children(node.parent).filter((it) => it !== node)),
    ];
  }

  /**
   * Variations, with those that branch from them inside. A record may nest them more deeply than a
   * browser can, so there is no recursion, and the deepest follow one another.
   * @param {TreeNode[]} firsts
   */
  #variations(firsts) {
    const [holder, pending] = [html("div"), MoveRows.#begin(firsts, 1)];
    holder.append(...pending.map(({ element }) => element));
    for (const variation of pending) {
      const inner = this.#fill(variation);
      if (variation.depth >= MoveRows.#DEEPEST)
        variation.element.after(...inner.map((it) => it.element));
      pending.push(...inner);
    }
    return [...holder.children];
  }

  /**
   * @param {TreeNode[]} firsts
   * @param {number} depth
   * @returns {Variation[]}
   */
  static #begin(firsts, depth) {
    return firsts.map((first) => ({ first, depth, element: html("div", { class: "variation" }) }));
  }

  /**
   * Writes a variation's own moves, and returns those that branch from it, still empty.
   * @param {Variation} variation
   */
  #fill({ first, element, depth }) {
    const inner = [];
    /** @type {TreeNode[]} */
    let [node, ...others] = [first];
    for (let resumes = true; node; [node, ...others] = this.#tree.children(node.id)) {
      const [button, branches] = [this.#button(node, "move"), MoveRows.#begin(others, depth + 1)];
      if (resumes || !node.isReply) button.prepend(html("small", {}, numberOf(node)));
      element.append(...MoveRows.paragraphs("aside", [node.before]), button);
      element.append(...MoveRows.paragraphs("aside", [node.comment]));
      element.append(...branches.map((branch) => branch.element));
      inner.push(...branches);
      resumes = others.length > 0 || node.comment !== "";
    }
    return inner;
  }

  /**
   * @param {TreeNode} node
   * @param {string} classes
   */
  #button(node, classes) {
    const remark = this.#remarks.get(node.id);
    const text = html(
      "span",
      {},
      node.label,
      ...MoveRows.#burst(node),
      node.marks || (remark?.mark ?? ""),
      ...MoveRows.#figure(node),
    );
    const aside = remark?.score ?? (classes === "move" ? null : node.time);
    const score = aside ? [html("small", { class: remark ? "worth" : "time" }, aside)] : [];
    const place = { id: MoveRows.idOf(node.id), "data-node": node.id, tabindex: -1 };
    return html("button", { class: `${classes} ${remark?.fault ?? ""}`, ...place }, text, ...score);
  }

  /** @param {TreeNode} node Gets a sign if the handout has a diagram after it. */
  static #figure({ diagram }) {
    if (!diagram) return [];
    const names = { "aria-label": phrase("page-has-diagram"), title: phrase("page-has-diagram") };
    return [html("i", { class: "figure", role: "img", ...names }, icon("diagram"))];
  }

  /** @param {TreeNode} node Gets a sign if it removes pieces though it is written as a slide. */
  static #burst({ removes, label }) {
    if (!removes || !label.includes("-")) return [];
    const names = { "aria-label": phrase("page-blast-spoken"), title: phrase("page-blast") };
    return [html("i", { class: "burst", role: "img", ...names })];
  }
}
