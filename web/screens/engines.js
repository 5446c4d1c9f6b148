/** @import { State } from "../types.js" */

import { phrase } from "../catalogue.js";
import { chosen, offer } from "./parts.js";

/** The choice between Damson and the engines that the program was started with. */
export class EngineField {
  #hasChoice = false;
  #id;

  /** @param {string} id The element to fill. */
  constructor(id) {
    this.#id = id;
  }

  /** Whether there is any engine but Damson. */
  get hasChoice() {
    return this.#hasChoice;
  }

  /**
   * Proposes the engine of the game on the board, or else the one that analyses.
   * @param {State} state
   */
  offer({ engines, engine, computer }) {
    const names = engines?.names ?? [];
    const others = names.map((name, value) => ({ value, content: [name] }));
    const present = computer.includes(true)
      ? names.indexOf(engine ?? "")
      : engines?.analyser.engine;
    offer(
      this.#id,
      [{ value: "", content: [phrase("page-own-engine")] }, ...others],
      present ?? "",
    );
    this.#hasChoice = names.length > 0;
  }

  /** The place of the chosen one among the others, or null for Damson. */
  read() {
    const value = chosen(this.#id);
    return value === "" ? null : Number(value);
  }
}
