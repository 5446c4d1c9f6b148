/** @import { Act, Action, State } from "../types.js" */

import { find, onClick, setText } from "../dom.js";
import { chosen, offer, sideChoices } from "../screens/parts.js";
import { levelWords } from "../words.js";

/** Goes from the position on the board to a game: a new one against the computer, or this one. */
export class PlayOnDialog {
  #dialog = find("onward", HTMLDialogElement);
  #level = find("onward-level", HTMLInputElement);
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    this.#level.addEventListener("input", () => this.#showLevel());
    onClick({ fork: () => this.#fork(), promote: () => this.#finish({ do: "promote" }) });
  }

  /** @param {State} state */
  open({ position, level }) {
    offer("onward-side", sideChoices(position.profile), position.turn);
    this.#level.value = String(level);
    this.#showLevel();
    this.#dialog.showModal();
  }

  #showLevel() {
    setText("onward-words", levelWords(this.#level.valueAsNumber));
  }

  #fork() {
    const computer = [0, 1].map((side) => side !== Number(chosen("onward-side")));
    this.#finish({ do: "fork", computer, level: this.#level.valueAsNumber });
  }

  /** @param {Action} action */
  #finish(action) {
    this.#dialog.close();
    this.#act(action);
  }
}
