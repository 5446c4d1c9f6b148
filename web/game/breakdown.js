/** @import { Act, State } from "../types.js" */

import { phrase } from "../catalogue.js";
import { onClick, reveal, setText } from "../dom.js";

/** The ways to go on after another engine has failed to move. */
export class Breakdown {
  #level = 0;

  /** @param {Act} act */
  constructor(act) {
    onClick({
      "engine-retry": () => act({ do: "retry" }),
      "engine-relieve": () => act({ do: "level", level: this.#level }),
    });
  }

  /** @param {State} state */
  show({ breakdown, level, engine, engines }) {
    this.#level = level;
    const isDue = breakdown !== null;
    const isHere = engines?.names.includes(engine ?? "") ?? false;
    setText("engine-relieve", phrase("page-engine-relieve", { level }));
    reveal({ "engine-retry": isDue && isHere, "engine-relieve": isDue });
  }
}
