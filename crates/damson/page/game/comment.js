/** @import { Act, TreeNode } from "../types.js" */

import { byId, find, setText } from "../dom.js";
import { numberOf } from "./tree.js";

/** Where the player writes the comment on one position. */
export class CommentDialog {
  #dialog = find("comment", HTMLDialogElement);
  #text = find("comment-text", HTMLTextAreaElement);
  #seen = { serial: 0, node: 0 };
  /** Words that the server did not take, which the next opening offers again. */
  #unsaved = "";
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    byId("comment-form").addEventListener("submit", (event) => this.#save(event));
    this.#text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) this.#save(event);
    });
  }

  /**
   * @param {number} serial
   * @param {TreeNode} node
   */
  open(serial, node) {
    const isStart = node.parent === null;
    this.#seen = { serial, node: node.id };
    this.#text.value = this.#unsaved || (isStart ? node.before : node.comment);
    this.#unsaved = "";
    setText(
      "comment-title",
      `Comment on ${isStart ? "the start" : `${numberOf(node)} ${node.label}`}`,
    );
    this.#dialog.showModal();
    this.#text.focus();
  }

  /** @param {Event} event */
  async #save(event) {
    const text = this.#text.value.trim();
    event.preventDefault();
    this.#dialog.close();
    if (!(await this.#act({ do: "comment", ...this.#seen, text }))) this.#unsaved = text;
  }
}
