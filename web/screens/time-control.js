/** @import { ClockControl } from "../types.js" */

import { Complaint, phrase } from "../catalogue.js";
import { byId, find, reveal, setText } from "../dom.js";
import { chosen, offer } from "./parts.js";

/** The choice of a clock in the new-game screen. */
export class TimeControlField {
  static #MINUTE_MS = 60_000;
  static #SECOND_MS = 1000;
  static #EACH_MOVE = "/move";

  #minutes = find("clock-minutes", HTMLInputElement);
  #seconds = find("clock-seconds", HTMLInputElement);
  #each = find("clock-each", HTMLInputElement);

  constructor() {
    byId("new-form").addEventListener("input", () => this.#show());
  }

  /** @param {ClockControl} control A game's, written as this field would. */
  static textOf({ base, increment, perMove }) {
    if (perMove) return `${base / TimeControlField.#SECOND_MS}${TimeControlField.#EACH_MOVE}`;
    const minutes = Number((base / TimeControlField.#MINUTE_MS).toFixed(5));
    return `${minutes}+${increment / TimeControlField.#SECOND_MS}`;
  }

  /**
   * @param {string[]} usual
   * @param {string | null} proposed As `read` gives it.
   */
  offer(usual, proposed) {
    const choices = [
      { value: "none", content: [phrase("page-clock-none")] },
      ...usual.map((value) => ({ value, content: [value] })),
      { value: "custom", content: [phrase("page-clock-custom")] },
      { value: "each", content: [phrase("page-clock-each")] },
    ];
    offer("new-clock", choices, proposed === null ? "none" : this.#fill(usual, proposed));
    this.#show();
  }

  /** The time control as `--clock` takes it, or null. Throws if a field is not a number. */
  read() {
    const choice = chosen("new-clock");
    if (choice === "each") return this.#readEach();
    if (choice !== "custom") return choice === "none" ? null : choice;
    const minutes = this.#minutes.valueAsNumber;
    const seconds = this.#seconds.validity.badInput ? NaN : Number(this.#seconds.value);
    if (!(minutes > 0)) throw new Complaint("page-clock-minutes-wrong");
    if (!(seconds >= 0)) throw new Complaint("page-clock-seconds-wrong");
    return `${minutes}+${seconds}`;
  }

  #readEach() {
    if (!(this.#each.valueAsNumber > 0)) throw new Complaint("page-clock-each-wrong");
    return `${this.#each.valueAsNumber}${TimeControlField.#EACH_MOVE}`;
  }

  /**
   * Puts `control` in its fields, and returns the choice that it is.
   * @param {string[]} usual
   * @param {string} control
   */
  #fill(usual, control) {
    if (control.endsWith(TimeControlField.#EACH_MOVE)) {
      this.#each.valueAsNumber = Number.parseFloat(control);
      return "each";
    }
    [this.#minutes.value, this.#seconds.value = "0"] = control.split("+");
    return usual.includes(control) ? control : "custom";
  }

  #show() {
    const choice = chosen("new-clock");
    reveal({ "custom-clock": choice === "custom", "move-clock": choice === "each" });
    const custom = `${this.#minutes.value}+${this.#seconds.value}`;
    const lines = {
      none: phrase("page-clock-none"),
      each: phrase("page-clock-per-move", { seconds: this.#each.value }),
      custom,
    };
    setText("new-clock-line", new Map(Object.entries(lines)).get(choice) ?? choice);
  }
}
