/** @import { Act, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { byId, enable, find, html, onClick, reveal, setText } from "../dom.js";
import { callOf } from "./players.js";

/** The ways to end a game, and what is on offer once it has ended. */
export class Ending {
  static #REMATCHES = ["swap", "same", "easier", "harder"];

  /** @type {State | null} */
  #state = null;
  #dialog = find("confirm", HTMLDialogElement);
  #act;
  #tree;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    this.#act = act;
    this.#tree = tree;
    for (const how of Ending.#REMATCHES) onClick({ [how]: () => act({ do: "rematch", how }) });
    onClick({
      accept: () => act({ do: "accept" }),
      decline: () => act({ do: "decline" }),
      "see-review": () => act({ do: "review" }),
      draw: () => this.#state && this.#draw(this.#state),
      resign: () => this.#state && this.#ask(this.#state, "resign", "resigns"),
    });
  }

  /** @param {State} state */
  show(state) {
    if (state.serial !== this.#state?.serial || state.over) this.#dialog.close();
    this.#state = state;
    const { analysing, computer, offer } = state;
    const inPlay = state.node === state.live && !state.over && computer.includes(false);
    const awaitsAnswer = !analysing && offer !== null && !computer[1 - offer];
    setText("draw-label", state.mayClaim ? "Claim draw" : "Offer draw");
    enable({ resign: inPlay, draw: inPlay && (offer === null || state.mayClaim) });
    reveal({ accept: awaitsAnswer, decline: awaitsAnswer });
    this.#showAfterwards(state);
  }

  /** @param {State} state */
  #showAfterwards(state) {
    const { analysing, computer, level, series, picture } = state;
    const finished = !analysing && state.node === state.live && state.outcome !== null;
    const [people, levels] = [computer.filter((it) => !it).length, find("level", HTMLInputElement)];
    reveal({ afterwards: finished, "see-review": this.#tree.length > 0, swap: people > 0 });
    reveal({ easier: people < 2 && level > Number(levels.min) });
    reveal({ harder: people < 2 && level < Number(levels.max) });
    reveal({ series: !analysing && series !== null, picture: finished && picture !== null });
    const opposite = state.position.profile.sides[Number(computer[1])].name;
    setText("swap", people === 1 ? `Rematch as ${opposite}` : "Swap colours");
    setText("series", Ending.#score(state));
    setText("picture", `A picture of this game is in ${picture}`);
  }

  /** @param {State} state */
  static #score(state) {
    if (!state.series) return "";
    const { wins, draws } = state.series;
    const sides = state.computer[0] ? [1, 0] : [0, 1];
    const parts = sides.map((side) => `${callOf(state, side)} ${wins[side]}`);
    return `Score: ${[...parts, ...(draws > 0 ? [`drawn ${draws}`] : [])].join(", ")}`;
  }

  /** @param {State} state */
  #draw(state) {
    if (state.mayClaim || state.computer.includes(true)) this.#act({ do: "draw" });
    else this.#ask(state, "draw", "offers a draw");
  }

  /**
   * Asks which of the people takes a step, or whether the only one is sure of it.
   * @param {State} state
   * @param {string} action
   * @param {string} verb
   */
  #ask({ computer, names, position }, action, verb) {
    const buttons = position.profile.sides.flatMap(({ name }, side) => {
      const kind = action === "resign" ? "danger" : "primary";
      const button = html("button", { class: kind }, `${names[side] ?? name} ${verb}`);
      button.addEventListener("click", () => this.#dialog.close());
      button.addEventListener("click", () => this.#act({ do: action, side }));
      return computer[side] ? [] : [button];
    });
    setText("confirm-title", buttons.length > 1 ? `Who ${verb}?` : "Give up the game?");
    byId("confirm-choices").replaceChildren(...buttons);
    this.#dialog.showModal();
  }
}
