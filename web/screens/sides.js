/** @import { Profile } from "../types.js" */

import { phrase } from "../catalogue.js";
import { byId, Memo } from "../dom.js";
import { LastChoices } from "../last-choices.js";
import { chosen, offer, sideChoices } from "./parts.js";

/** The choice of a side. A chosen colour is kept under rules in which the other one moves first. */
export class SideField {
  #offered = new Memo();
  #proposed = "0";
  /** @type {string[]} */
  #names = [];
  /** @type {{side: number, names: string[]} | null} The choice, among the colours of its time. */
  #choice = null;

  constructor() {
    byId("new-side").addEventListener("input", () => {
      this.#proposed = chosen("new-side");
      const side = Number(this.#proposed);
      this.#choice = Number.isNaN(side) ? null : { side, names: this.#names };
    });
  }

  /** @param {string} side For the next rules that are offered. */
  propose(side) {
    this.#proposed = side;
    this.#choice = null;
    this.#offered = new Memo();
  }

  read() {
    return chosen("new-side") || this.#proposed;
  }

  /** @param {Profile} profile */
  offer(profile) {
    if (!this.#offered.changed(profile.sides)) return;
    this.#names = profile.sides.map(({ name }) => name);
    const sides = sideChoices(profile);
    const either = { value: LastChoices.EITHER_SIDE, content: [phrase("page-random-side")] };
    offer("new-side", [...sides, either], this.#kept() ?? this.#proposed);
  }

  /** The side with the chosen colour, or else the one against the same colour as before. */
  #kept() {
    if (!this.#choice) return null;
    const { side, names } = this.#choice;
    const [own, other] = [side, 1 - side].map((it) => this.#names.indexOf(names[it]));
    if (own >= 0) return own;
    return other >= 0 ? 1 - other : side;
  }
}
