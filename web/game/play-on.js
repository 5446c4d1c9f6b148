/** @import { Act, Action, State } from "../types.js" */

import { find, onClick } from "../dom.js";
import { LevelField } from "../screens/levels.js";
import { chosen, offer, sideChoices } from "../screens/parts.js";

/** Goes from the position on the board to a game: a new one against the computer, or this one. */
export class PlayOnDialog {
  #dialog = find("onward", HTMLDialogElement);
  #level = new LevelField("onward-level");
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    onClick({ fork: () => this.#fork(), promote: () => this.#finish({ do: "promote" }) });
  }

  /** @param {State} state */
  open({ position, level }) {
    offer("onward-side", sideChoices(position.profile), position.turn);
    this.#level.offer(level);
    this.#dialog.showModal();
  }

  #fork() {
    const computer = [0, 1].map((side) => side !== Number(chosen("onward-side")));
    this.#finish({ do: "fork", computer, level: this.#level.read() });
  }

  /** @param {Action} action */
  #finish(action) {
    this.#dialog.close();
    this.#act(action);
  }
}
