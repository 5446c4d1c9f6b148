/** @import { Action, KeptGame, Picks, State } from "../types.js" */
/** @import { Server } from "../server.js" */

import { LastChoices } from "../last-choices.js";
import { analysisOf } from "../screens/parts.js";

/** Puts what the player asks for on the board, under the rules that they last chose. */
export class Starter {
  /** A second tap must not start a second game. */
  #isBusy = false;
  #server;
  #choices;
  #onStarted;

  /**
   * @param {Server} server
   * @param {LastChoices} choices
   * @param {() => void} onStarted
   */
  constructor(server, choices, onStarted) {
    this.#server = server;
    this.#choices = choices;
    this.#onStarted = onStarted;
  }

  /** The day in the player's own time zone, as in 2027-01-31. */
  static get #today() {
    const now = new Date();
    const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    return parts.map((part) => String(part).padStart(2, "0")).join("-");
  }

  get #setup() {
    return this.#choices.picks.setup;
  }

  async progress() {
    await this.#server.ready;
    return this.#server.progress(this.#setup, Starter.#today);
  }

  /** @param {Partial<Picks>} change What differs from the last choices, for this game alone. */
  play(change = {}) {
    const picks = () => ({ ...this.#choices.picks, ...change });
    return this.#start(({ people }) => LastChoices.action(picks(), people));
  }

  /** @param {number | null} number Null for the first that is not done. */
  lesson(number) {
    return this.#start(() => ({ do: "train", course: "lessons", setup: this.#setup, number }));
  }

  puzzles() {
    return this.#start(() => ({ do: "train", course: "puzzles", setup: this.#setup }));
  }

  daily() {
    const date = Starter.#today;
    return this.#start(() => ({ do: "train", course: "daily", setup: this.#setup, date }));
  }

  study() {
    return this.#start(() => analysisOf(this.#setup));
  }

  /** @param {KeptGame} game */
  goOn({ id }) {
    return this.#start(() => ({ do: "open", id, mode: "play" }));
  }

  /** @param {(state: State) => Action} action */
  async #start(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await this.#server.act(action(await this.#server.ready));
      this.#onStarted();
    } finally {
      this.#isBusy = false;
    }
  }
}
