/** @import { Act, State, TreeNode } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { phrase } from "../catalogue.js";
import { byId, find, setText } from "../dom.js";
import { numberOf } from "./tree.js";

/** @typedef {{run: number, serial: number, node: number, key: string}} Subject */

/** Where the player writes the comment on one position. */
export class CommentDialog {
  #dialog = find("comment", HTMLDialogElement);
  #text = find("comment-text", HTMLTextAreaElement);
  /** @type {Subject} */
  #subject = { run: 0, serial: 0, node: 0, key: "" };
  /** @type {Map<string, string>} Words that the server did not take, each under its move's key. */
  #drafts = new Map();
  #act;
  #tree;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    this.#act = act;
    this.#tree = tree;
    byId("comment-form").addEventListener("submit", (event) => this.#save(event));
    this.#text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#save(event);
    });
  }

  /** @param {State} state */
  open(state) {
    const { run, serial } = state;
    const node = this.#tree.node(state.node);
    const isStart = node.parent === null;
    this.#subject = { run, serial, node: node.id, key: this.#keyOf(state, node) };
    this.#text.value =
      this.#drafts.get(this.#subject.key) ?? (isStart ? node.before : node.comment);
    const move = `${numberOf(node)} ${node.label}`;
    const title = isStart
      ? phrase("page-comment-on-start")
      : phrase("page-comment-on-move", { move });
    setText("comment-title", title);
    this.#dialog.showModal();
    this.#text.focus();
  }

  /**
   * Names a move in a way that outlasts a restart, which numbers games and moves afresh.
   * @param {State} state
   * @param {TreeNode} node
   */
  #keyOf({ file, position, start, names, about }, node) {
    const labels = [];
    for (let at = node; at.parent !== null; at = this.#tree.node(at.parent)) labels.push(at.label);
    return JSON.stringify([file ?? [position.profile.title, start, names, about], labels]);
  }

  /** @param {Event} event */
  async #save(event) {
    const [text, { key, ...subject }] = [this.#text.value.trim(), this.#subject];
    event.preventDefault();
    this.#dialog.close();
    if (await this.#act({ do: "comment", ...subject, text })) this.#drafts.delete(key);
    else this.#drafts.set(key, text);
  }
}
