/** @import { Act, State } from "../types.js" */

import { byId, enable, find, onClick, reveal, setText } from "../dom.js";
import { setupOf } from "../screens/parts.js";
import { mainLine, nodeOf } from "./tree.js";

/** The buttons of the game screen, and the field for typing a move. */
export class Controls {
  static #PLAIN_ACTIONS = ["flip", "undo", "hint", "draw", "decline", "promote", "prune"];
  static #STEPS = ["first", "back", "forward", "last"];

  /** @type {State | null} */
  #state = null;
  #typed = find("typed", HTMLInputElement);
  #confirm = find("confirm", HTMLDialogElement);
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    for (const name of Controls.#PLAIN_ACTIONS) onClick({ [name]: () => act({ do: name }) });
    for (const to of Controls.#STEPS) onClick({ [to]: () => act({ do: "step", to }) });
    onClick({
      "mode-play": () => act({ do: "analyse", on: false }),
      "mode-analysis": () => act({ do: "analyse", on: true }),
      "start-review": () => act({ do: "review" }),
      "see-review": () => act({ do: "review" }),
      accept: () => act({ do: "accept" }),
      return: () => act({ do: "go", node: this.#state?.live }),
      rematch: () => this.#rematch(),
      resign: () => this.#confirm.showModal(),
      "confirm-resign": () => this.#resign(),
    });
    byId("typing").addEventListener("submit", (event) => this.#type(event));
    this.#typed.addEventListener("keydown", ({ key }) => key === "Escape" && byId("moves").focus());
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const { analysing, moves, position } = state;
    byId("mode-play").ariaPressed = String(!analysing);
    byId("mode-analysis").ariaPressed = String(analysing);
    reveal({ "play-tools": !analysing, "analysis-tools": analysing });
    setText("draw-label", state.mayClaim ? "Claim draw" : "Offer draw");
    const person = state.computer.includes(true) ? state.computer.indexOf(false) : position.turn;
    setText("confirm-title", `Resign as ${position.profile.sides.at(person)?.name}?`);
    this.#typed.placeholder = moves[0] ? `Type a move, such as ${moves[0].label}` : "Type a move";
    enable(Controls.#available(state));
  }

  /** @param {State} state */
  static #available(state) {
    const [node, game] = [nodeOf(state, state.node), mainLine(state)];
    const [back, atEnd] = [node.parent !== null, node.id === state.live];
    const forward = node.children.length > 0 && (state.analysing || !atEnd);
    const inPlay = atEnd && !state.over && state.computer.includes(false);
    return {
      ...{ first: back, back, forward, last: forward },
      ...{ undo: state.mayUndo, hint: !state.locked, resign: inPlay },
      draw: inPlay && state.offer === null,
      "start-review": game.length > 0 && !state.review?.running,
      prune: back && !game.includes(node),
    };
  }

  #resign() {
    this.#confirm.close();
    this.#act({ do: "resign" });
  }

  #rematch() {
    if (!this.#state) return;
    const { position, start, computer, level } = this.#state;
    this.#act({ do: "new", setup: setupOf(position.profile, start), computer, level });
  }

  /** @param {Event} event */
  async #type(event) {
    event.preventDefault();
    const text = this.#typed.value;
    if (!text.trim() || !this.#state) return;
    const { serial, node } = this.#state;
    this.#typed.value = "";
    if (await this.#act({ do: "type", serial, node, text })) return;
    this.#typed.value ||= text;
    this.#typed.select();
  }
}
