/** @import { Profile } from "../types.js" */

import { phrase } from "../catalogue.js";
import { byId, Memo } from "../dom.js";
import { chosen, offer, sideChoices } from "./parts.js";

/** The choice of a side. A chosen colour is kept under rules in which the other one moves first. */
export class SideField {
  static #EITHER = "either";

  #offered = new Memo();
  /** @type {string[]} */
  #names = [];
  /** @type {{side: number, names: string[]} | null} The choice, among the colours of its time. */
  #choice = null;

  constructor() {
    byId("new-side").addEventListener("input", () => {
      const side = Number(chosen("new-side"));
      this.#choice = Number.isNaN(side) ? null : { side, names: this.#names };
    });
  }

  get isSecond() {
    return chosen("new-side") === "1";
  }

  /** The side, drawn by lot if the player does not mind. */
  draw() {
    const side = chosen("new-side");
    return side === SideField.#EITHER ? Math.round(Math.random()) : Number(side);
  }

  /**
   * @param {Profile} profile
   * @param {number} usual The side for a player who has yet to choose.
   */
  offer(profile, usual) {
    if (!this.#offered.changed(profile.sides)) return;
    this.#names = profile.sides.map(({ name }) => name);
    const sides = sideChoices(profile);
    const either = { value: SideField.#EITHER, content: [phrase("page-random-side")] };
    offer("new-side", [...sides, either], this.#kept() ?? (chosen("new-side") || usual));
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
