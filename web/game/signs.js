/** @import { Act, Action, SignChoice, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { phrase } from "../catalogue.js";
import { byId, find, html, onClick, setText } from "../dom.js";
import { listenForKeys } from "../shortcuts.js";
import { numberOf } from "./tree.js";

/** Where the player marks the move on the board, and asks for a diagram. Each press counts at once. */
export class SignsDialog {
  #dialog = find("signs", HTMLDialogElement);
  #diagram = find("signs-diagram", HTMLInputElement);
  /** @type {Map<string, HTMLElement>} These stay, so that the focus survives each change. */
  #buttons = new Map();
  /** @type {State | null} */
  #state = null;
  #act;
  #tree;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    this.#act = act;
    this.#tree = tree;
    onClick({ "show-signs": () => this.#state?.analysing && this.#dialog.showModal() });
    listenForKeys(byId("game"), { k: () => byId("show-signs").click() });
    this.#diagram.addEventListener("change", () =>
      this.#change({ do: "diagram", on: this.#diagram.checked }),
    );
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    if (!state.analysing) return this.#dialog.close();
    const node = this.#tree.node(state.node);
    const isStart = node.parent === null;
    const move = `${numberOf(node)} ${node.label}${node.marks}`;
    setText(
      "signs-title",
      isStart ? phrase("page-signs-start") : phrase("page-signs-on", { move }),
    );
    byId("signs-choices").hidden = isStart;
    this.#diagram.checked = node.diagram;
    for (const choice of state.signs) this.#showChoice(choice);
  }

  /** @param {SignChoice} choice */
  #showChoice({ sign, meaning, judgesMove, on }) {
    const button = this.#buttons.get(sign) ?? this.#addButton(sign, judgesMove);
    button.ariaPressed = String(on);
    if (button.lastChild?.textContent !== meaning) button.lastChild?.replaceWith(meaning);
  }

  /**
   * @param {string} sign
   * @param {boolean} judgesMove
   */
  #addButton(sign, judgesMove) {
    const button = html("button", {}, html("strong", {}, sign), " ", "");
    button.addEventListener("click", () =>
      this.#change({ do: "mark", sign, on: button.ariaPressed !== "true" }),
    );
    this.#buttons.set(sign, button);
    return byId(judgesMove ? "signs-move" : "signs-position").appendChild(button);
  }

  /** @param {Action} action The reason for a refusal is behind the dialog. */
  async #change(action) {
    const { run, serial, node } = this.#state ?? {};
    if (!(await this.#act({ ...action, run, serial, node }))) this.#dialog.close();
  }
}
