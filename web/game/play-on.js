/** @import { Act, Action, State } from "../types.js" */

import { find, onClick, reveal } from "../dom.js";
import { EngineField } from "../screens/engines.js";
import { LevelField } from "../screens/levels.js";
import { chosen, offer, sideChoices } from "../screens/parts.js";

/** Goes from the position on the board to a game: a new one against the computer, or this one. */
export class PlayOnDialog {
  #dialog = find("onward", HTMLDialogElement);
  #level = new LevelField("onward-level");
  #engine = new EngineField("onward-engine");
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    onClick({ fork: () => this.#fork(), promote: () => this.#finish({ do: "promote" }) });
    this.#dialog.addEventListener("input", () => this.#fitToEngine());
  }

  /** @param {State} state */
  open(state) {
    const { position, level } = state;
    offer("onward-side", sideChoices(position.profile), position.turn);
    this.#level.offer(level);
    this.#engine.offer(state);
    this.#fitToEngine();
    this.#dialog.showModal();
  }

  #fitToEngine() {
    const isOwn = this.#engine.read() === null;
    reveal({ "onward-engine-field": this.#engine.hasChoice, "onward-level-field": isOwn });
  }

  #fork() {
    const computer = [0, 1].map((side) => side !== Number(chosen("onward-side")));
    this.#finish({ do: "fork", computer, level: this.#level.read(), engine: this.#engine.read() });
  }

  /** @param {Action} action */
  #finish(action) {
    this.#dialog.close();
    this.#act(action);
  }
}
