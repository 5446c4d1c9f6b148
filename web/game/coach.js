/** @import { Act, State } from "../types.js" */

import { byId, onClick, reveal } from "../dom.js";

/** The coach's switch, and the answers to "Are you sure?". */
export class Coach {
  /** @param {Act} act */
  constructor(act) {
    onClick({
      coach: () => act({ do: "coach", on: byId("coach").ariaPressed !== "true" }),
      insist: () => act({ do: "insist" }),
      reconsider: () => act({ do: "reconsider" }),
    });
  }

  /** @param {State} state */
  show({ coach, doubt }) {
    byId("coach").ariaPressed = String(coach === true);
    reveal({ coach: coach !== null, insist: doubt !== null, reconsider: doubt !== null });
  }
}
