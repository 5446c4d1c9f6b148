/** @import { Act, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { phrase } from "../catalogue.js";
import { byId, enable, find, onClick, reveal, setPlaceholder } from "../dom.js";

/** The buttons that move through a game, and the field for typing a move. */
export class Controls {
  static #PLAIN_ACTIONS = ["flip", "undo", "redo", "hint"];
  static #STEPS = ["first", "back", "forward", "last"];

  /** @type {State | null} */
  #state = null;
  #typed = find("typed", HTMLInputElement);
  #act;
  #tree;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    this.#act = act;
    this.#tree = tree;
    for (const name of Controls.#PLAIN_ACTIONS) onClick({ [name]: () => act({ do: name }) });
    for (const to of Controls.#STEPS) onClick({ [to]: () => act({ do: "step", to }) });
    onClick({
      "mode-play": () => act({ do: "analyse", on: false }),
      "mode-analysis": () => act({ do: "analyse", on: true }),
      pause: () => act({ do: "pause", on: true }),
      resume: () => act({ do: "pause", on: false }),
      return: () => act({ do: "go", node: this.#state?.live }),
    });
    byId("typing").addEventListener("submit", (event) => this.#type(event));
    this.#typed.addEventListener("keydown", ({ key }) => key === "Escape" && byId("moves").focus());
  }

  /** @param {State} state */
  show(state) {
    if (state.serial !== this.#state?.serial) this.#typed.value = "";
    this.#state = state;
    const { analysing, moves } = state;
    const [node, atEnd] = [this.#tree.node(state.node), state.node === state.live];
    const [back, forward] = [
      node.parent !== null,
      node.children.length > 0 && (analysing || !atEnd),
    ];
    byId("game").classList.toggle("analysing", analysing);
    byId("mode-play").ariaPressed = String(!analysing);
    byId("mode-analysis").ariaPressed = String(analysing);
    reveal({ "play-tools": !analysing, "analysis-tools": analysing, return: !analysing && !atEnd });
    this.#prompt(moves[0]?.label);
    enable({ first: back, back, forward, last: forward });
    enable({ undo: state.mayUndo, redo: state.mayRedo, hint: !state.locked });
    Controls.#showClockTools(state);
  }

  /** @param {string | undefined} move An example. */
  #prompt(move) {
    const text = move ? phrase("page-typed-example", { move }) : phrase("page-typed-prompt");
    setPlaceholder(this.#typed, text);
  }

  /** @param {State} state */
  static #showClockTools({ clock, analysing, over }) {
    const { live = false, paused = false } = clock ?? {};
    reveal({ pause: live, resume: live && paused });
    reveal({ "download-plain": clock !== null && (analysing || over) });
    enable({ pause: live && !paused });
  }

  /** @param {Event} event */
  async #type(event) {
    event.preventDefault();
    const text = this.#typed.value;
    if (!text.trim() || !this.#state) return;
    const { serial, node } = this.#state;
    this.#typed.value = "";
    const isPlayed = await this.#act({ do: "type", serial, node, text });
    if (isPlayed || serial !== this.#state.serial) return;
    this.#typed.value ||= text;
    this.#typed.select();
  }
}
