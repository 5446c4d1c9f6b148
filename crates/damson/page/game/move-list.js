/** @import { Act, Remark, State, TreeNode } from "../types.js" */

import { byId, html, Memo } from "../dom.js";
import { capital } from "../words.js";
import { mainLine, numberOf } from "./tree.js";

/** The moves in two columns, with comments and variations between the rows. */
export class MoveList {
  #element = byId("moves");
  #content = new Memo();
  #place = new Memo();
  /** @type {Map<number, TreeNode>} */
  #nodes = new Map();
  /** @type {Map<number, Remark>} */
  #remarks = new Map();

  /** @param {Act} act */
  constructor(act) {
    this.#element.addEventListener("click", ({ target }) => {
      const node = target instanceof Element && target.closest("button")?.dataset.node;
      if (node) act({ do: "go", node: Number(node) });
    });
  }

  /** @param {State} state */
  show(state) {
    const remarks = (state.analysing && state.review?.remarks) || [];
    const { tree, live, about, node, position } = state;
    const rebuilt = this.#content.changed(tree, live, about, remarks, position.profile.title);
    if (rebuilt) {
      this.#nodes = new Map(tree.map((it) => [it.id, it]));
      this.#remarks = new Map(remarks.map((remark) => [remark.node, remark]));
      this.#rebuild(state);
    }
    if (this.#place.changed(node, state.analysing, state.over) || rebuilt) this.#highlight(node);
  }

  /** @param {State} state */
  #rebuild(state) {
    const focused = this.#element.contains(document.activeElement);
    const rows = this.#opening(state);
    let midRow = false;
    for (const node of mainLine(state)) {
      const asides = this.#asides(node);
      if (!midRow) rows.push(html("span", { class: "count" }, node.number));
      rows.push(this.#button(node, node.isReply ? "move reply" : "move lead"), ...asides);
      midRow = !node.isReply && asides.length === 0;
    }
    rows.push(...this.#variations(this.#children(state.live)));
    this.#element.replaceChildren(...rows);
    if (focused) this.#element.focus({ preventScroll: true });
  }

  /**
   * @param {State} state
   * @returns {HTMLElement[]}
   */
  #opening({ tree, about }) {
    const welcome =
      tree.length === 1 && !about ? "Drag a piece, or pick it and then a square." : "";
    return [...paragraphs("about", [about, welcome]), ...paragraphs("comment", [tree[0].before])];
  }

  /** @param {TreeNode} node A move of the game itself. */
  #asides(node) {
    const remark = this.#remarks.get(node.id);
    const others = this.#children(node.parent).filter((it) => it !== node);
    return [
      ...paragraphs("comment", [node.before, node.comment]),
      ...paragraphs(`comment ${remark?.fault}`, [
        remark?.fault ? `${capital(remark.fault)}. ${remark.words}` : "",
      ]),
      ...this.#variations(others),
    ];
  }

  /** @param {TreeNode[]} firsts */
  #variations(firsts) {
    return firsts.map((first) => html("div", { class: "variation" }, ...this.#line(first)));
  }

  /**
   * A variation from its first move on, with those that branch from it inside.
   * @param {TreeNode} first
   * @returns {(HTMLElement | string)[]}
   */
  #line(first) {
    const parts = [];
    /** @type {TreeNode[]} */
    let [node, ...others] = [first];
    for (let resumes = true; node; [node, ...others] = this.#children(node.id)) {
      const button = this.#button(node, "move");
      if (resumes || !node.isReply) button.prepend(html("small", {}, numberOf(node)));
      parts.push(...paragraphs("aside", [node.before]), button);
      parts.push(...paragraphs("aside", [node.comment]), ...this.#variations(others));
      resumes = others.length > 0 || node.comment !== "";
    }
    return parts;
  }

  /**
   * @param {TreeNode} node
   * @param {string} classes
   */
  #button(node, classes) {
    const remark = this.#remarks.get(node.id);
    const attributes = {
      class: `${classes} ${remark?.fault ?? ""}`,
      "data-node": node.id,
      tabindex: -1,
    };
    const text = html("span", {}, node.label + (remark?.mark || node.marks));
    const score = remark ? [html("small", { class: "worth" }, remark.score)] : [];
    return html("button", attributes, text, ...score);
  }

  /** @param {number | null} id */
  #children(id) {
    const ids = id === null ? [] : (this.#nodes.get(id)?.children ?? []);
    return ids.flatMap((child) => this.#nodes.get(child) ?? []);
  }

  /** @param {number} id */
  #highlight(id) {
    const list = this.#element;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.querySelector(`[data-node="${id}"]`);
    current?.setAttribute("aria-current", "true");
    // Unlike `scrollIntoView`, this leaves the page where it is on a phone.
    const top = current instanceof HTMLElement ? current.offsetTop : 0;
    list.scrollTop = top - list.clientHeight / 3;
  }
}

/**
 * @param {string} classes
 * @param {string[]} texts
 */
function paragraphs(classes, texts) {
  return texts.filter(Boolean).map((text) => html("p", { class: classes }, text));
}
